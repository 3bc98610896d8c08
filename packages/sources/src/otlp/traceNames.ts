import {
  compactionFact,
  countedFact,
  exitFact,
  noteFact,
  notesWithdrawnFact,
  retryFact,
  stopFact,
  turnEndedFact,
  turnStartedFact,
  type FactDefinition,
} from '@tidepet/plugin-api';

/** The attributes for what the GenAI conventions have no name for. */
export const KEYS = {
  /** `run`, `subagent`, `work` or `reply`. Every span of an exported trace has it. */
  role: 'tidepet.role',
  timing: 'tidepet.timing',
  channel: 'tidepet.channel',
  outcome: 'tidepet.outcome',
  nameHash: 'tidepet.name_hash',
  isWaiting: 'tidepet.is_waiting',
  isContinuation: 'tidepet.is_continuation',
  isContainer: 'tidepet.is_container',
  costUsd: 'tidepet.cost_usd',
  costSource: 'tidepet.cost_source',
  agentId: 'gen_ai.agent.id',
  toolName: 'gen_ai.tool.name',
  model: 'gen_ai.request.model',
} as const;

/** The event on the root that gives one model's totals. */
export const MODEL_TOTALS_EVENT = 'tidepet.model-totals';

/** The facts that become events on the root, by kind. */
export const ROOT_FACTS: ReadonlyMap<string, FactDefinition> = new Map(
  [
    turnStartedFact,
    turnEndedFact,
    retryFact,
    compactionFact,
    countedFact,
    exitFact,
    stopFact,
    noteFact,
    notesWithdrawnFact,
  ].map((definition) => [definition.kind, definition as FactDefinition]),
);
