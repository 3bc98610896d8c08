import { isRecord } from '@tidepet/core';
import type { Source, WorkSink } from '@tidepet/runtime';
import { blocksOf, isToolResult } from '../claude/blocks.js';
import { Conversation } from '../claude/conversation.js';
import { reportMoment } from '../shared/moments.js';
import { epochMsOf, fieldsOf, itemsOf, type Fields } from '../shared/values.js';
import { CODEWHALE_TOOLS } from '../tools/knownTools.js';

/** Times that all lie this close together are those of saving the file. */
const SAVE_MS = 1000;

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

function hasTrueTimes(entries: readonly Fields[]): boolean {
  const timesMs = entries.flatMap((entry) => epochMsOf(entry.created_at) ?? []);
  const [firstMs = 0] = timesMs;
  return timesMs.some((timeMs) => Math.abs(timeMs - firstMs) >= SAVE_MS);
}

function readSession(sink: WorkSink, session: Fields): void {
  const branch = liveBranch(fieldsOf(session.journal));
  const entries: Fields[] =
    branch.length > 0 ? branch : itemsOf(session.messages).map((message) => ({ message }));
  const isTimed = hasTrueTimes(entries);
  const conversation = new Conversation(sink);
  for (const entry of entries) {
    const atMs = isTimed ? epochMsOf(entry.created_at) : undefined;
    const { role = entry.kind, content = entry.text } = fieldsOf(entry.message);
    const blocks = blocksOf(content);
    if (atMs !== undefined) sink.sawTime(atMs);
    if (role === 'assistant') conversation.reply(blocks, atMs);
    else if (blocks.some(isToolResult)) conversation.results(blocks, atMs);
    else if (role === 'user') conversation.prompt(atMs, true);
    else if (role === 'compaction') reportMoment(sink, 'memory', atMs);
  }
}

function recognises(record: unknown): boolean {
  const { metadata, messages, journal } = fieldsOf(record);
  return 'id' in fieldsOf(metadata) && (Array.isArray(messages) || isRecord(journal));
}

export const codewhaleSession: Source = {
  name: 'codewhale-session',
  builtInTools: CODEWHALE_TOOLS,
  recognises,
  createReader: (sink) => ({
    read(record) {
      if (!recognises(record)) return false;
      readSession(sink, fieldsOf(record));
      return true;
    },
  }),
};
