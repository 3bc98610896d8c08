import {
  CHANNELS,
  isChannel,
  knownActivities,
  OUTCOMES,
  PetError,
  type Outcome,
  type Span,
} from '@tidepet/core';
import { fingerprint } from './fingerprint.js';
import type { Hashes } from './hashes.js';
import type { Source, Work } from '@tidepet/plugin-api';

/** What the recorder needs to know of whoever reports work. */
export type Reporter = Pick<Source, 'name' | 'builtInTools' | 'hasRelativeTimes'>;

const SAFE_LABEL = /^[A-Za-z][\w.-]{0,47}$/;

function invalidWork(source: Reporter, check: string): PetError {
  return new PetError({
    code: 'invalid-work',
    message: `The source ${source.name} reported work that cannot be recorded.`,
    check,
    remedy: 'Fix that source; see the plugins page of the manual.',
  });
}

export function checkOutcome(source: Reporter, outcome: Outcome): void {
  if (OUTCOMES.includes(outcome)) return;
  throw invalidWork(source, `An outcome must be one of: ${OUTCOMES.join(', ')}.`);
}

/** Only the name of a tool that is built into the agent may be stored. */
export function isPublicTool(builtInTools: readonly string[] | undefined, name: string): boolean {
  return builtInTools?.includes(name) === true && SAFE_LABEL.test(name);
}

function labelOf(source: Reporter, { toolName, isMcp }: Work): string {
  if (toolName === undefined) return '';
  if (isPublicTool(source.builtInTools, toolName)) return toolName;
  return isMcp === true ? 'mcp' : 'tool';
}

/** Equal for two pieces of work that would be a repeat. It is not yet hashed. */
export function loopNameOf({ channel, toolName, details, loopName }: Work): string {
  return loopName ?? `${channel} ${fingerprint(toolName)} ${fingerprint(details)}`;
}

/** Most spans have no name of their own, and a long file's would each hold a copy of one of these. */
const PLAIN_NAMES = new Map(CHANNELS.map((channel) => [channel, loopNameOf({ channel })]));

/** The allow-list: a span is built from these fields alone. */
export function scrub(
  source: Reporter,
  hashes: Hashes,
  work: Work,
  { id, startMs }: Pick<Span, 'id' | 'startMs'>,
): Span {
  if (!isChannel(work.channel)) throw invalidWork(source, 'Its channel is none of the thirteen.');
  const { channel, toolName, details, loopName } = work;
  const isNamed = toolName !== undefined || details !== undefined || loopName !== undefined;
  const name = isNamed ? loopNameOf(work) : PLAIN_NAMES.get(channel);
  const span = {
    id,
    nameHash: hashes.name(String(name)),
    agentId: hashes.agentId(String(work.agentId ?? '')),
    channel,
    startMs,
    isToolCall: toolName !== undefined,
    label: labelOf(source, work),
    isWaiting: work.isWaiting === true,
    isContinuation: (work.isContinuation ?? !isNamed) === true,
    isContainer: work.isContainer === true,
  };
  if (work.activities === undefined) return span;
  return Object.assign(span, knownActivities(work.activities, work.verdicts));
}
