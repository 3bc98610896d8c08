import type { Source, WorkSink } from '@tidepet/runtime';
import {
  amountOf,
  fieldsOf,
  firstTextOf,
  idOf,
  isRecord,
  itemsOf,
  textOf,
  tokensOf,
  toolNames,
  toolWork,
  Turn,
  TurnFacts,
  withDistinctCalls,
  type Fields,
} from '../kit/index.js';
import { outcomeOfError } from './outcomes.js';
import { CODEWHALE_TOOL_TABLE } from './tools.js';

/** The entries from the root to the leaf. Abandoned branches are left out. */
function liveBranch(journal: Fields): Fields[] {
  const entries = itemsOf(journal.entries).map(fieldsOf);
  const unvisited = new Map(entries.map((entry) => [entry.id, entry]));
  const branch: Fields[] = [];
  let entry = unvisited.get(journal.leaf_id);
  if (entry === undefined) return entries;
  while (entry !== undefined) {
    branch.push(entry);
    unvisited.delete(entry.id);
    entry = unvisited.get(entry.parent_id);
  }
  return branch.reverse();
}

function readReply(turn: Turn, blocks: readonly Fields[]): void {
  for (const { type, id, name, input } of blocks) {
    if (type === 'tool_use') turn.startCall(toolWork(idOf(id), name, input));
    else turn.note(type === 'text' ? 'communication' : 'reasoning');
  }
}

function readResult(turn: Turn, result: Fields): void {
  const id = idOf(result.tool_use_id);
  if (id === undefined) return;
  const hasFailed = result.is_error === true;
  turn.output(id, { text: firstTextOf(result.content), isExitHidden: true });
  turn.endCall(id, hasFailed ? outcomeOfError(result.error_category, result.content) : 'ok');
}

/** One count cannot be priced, so a session with no cost of its own has no usage. */
function readUsage(sink: WorkSink, { cost, model, total_tokens: tokens }: Fields): void {
  const { session_cost_usd: ownUsd, subagent_cost_usd: subagentsUsd } = fieldsOf(cost);
  const costUsd = (amountOf(ownUsd) ?? 0) + (amountOf(subagentsUsd) ?? 0);
  if (costUsd === 0) return;
  sink.note('unsplit-tokens');
  const usage = { ...tokensOf({ input: tokens }), model: textOf(model), costUsd };
  sink.usageTotals({ models: [usage], isCumulative: true });
}

/** An entry's `created_at` is the time at which it was saved, so no time is read. */
function readSession(sink: WorkSink, session: Fields): void {
  const branch = liveBranch(fieldsOf(session.journal));
  const entries: Fields[] =
    branch.length > 0 ? branch : itemsOf(session.messages).map((message) => ({ message }));
  readUsage(sink, fieldsOf(session.metadata));
  const turn = new Turn(sink);
  const facts = new TurnFacts(sink);
  for (const entry of entries) {
    const { role = entry.kind, content = entry.text } = fieldsOf(entry.message);
    const blocks =
      typeof content === 'string' ? [{ type: 'text' }] : itemsOf(content).map(fieldsOf);
    const results = blocks.filter(({ type }) => type === 'tool_result');
    if (role === 'assistant') {
      readReply(turn, blocks);
    } else if (results.length > 0) {
      for (const result of results) readResult(turn, result);
    } else if (role === 'user') {
      turn.end();
      facts.begin();
      turn.note('human');
    } else if (role === 'compaction') {
      turn.note('memory');
      facts.compaction();
    }
  }
}

function recognises(record: unknown): boolean {
  const { metadata, messages, journal } = fieldsOf(record);
  return 'id' in fieldsOf(metadata) && (Array.isArray(messages) || isRecord(journal));
}

export const codewhaleSession: Source = {
  name: 'codewhale-session',
  clues: (record) => ({ runId: idOf(fieldsOf(fieldsOf(record).metadata).id) }),
  builtInTools: toolNames(CODEWHALE_TOOL_TABLE),
  recognises,
  createReader: withDistinctCalls((sink) => ({
    read(record) {
      if (!recognises(record)) return false;
      readSession(sink, fieldsOf(record));
      return true;
    },
  })),
};
