import {
  compactionFact,
  type SessionFile,
  type Source,
  type SourceReader,
  type WorkSink,
} from '@tidepet/plugin-api';
import {
  epochMsOf,
  fieldsOf,
  idOf,
  isRecord,
  itemsOf,
  reportMoment,
  setOf,
  SubagentRoll,
  toolNames,
  withDistinctCalls,
  type Fields,
} from '../kit/index.js';
import { sessionClues } from './clues.js';
import { SessionThread } from './sessionThread.js';
import { GEMINI_TOOL_TABLE } from './tools.js';

const MESSAGE_TYPES = setOf('user gemini info warning error');
/** It comes from the file and goes into a path. */
const SAFE_SESSION_ID = /^[\w-]{1,128}$/;
const SESSION_FILE = /\.jsonl?(?:\.gz|\.zst)?$/;

function isHeader(line: Fields): boolean {
  return typeof line.sessionId === 'string' && typeof line.projectHash === 'string';
}

function isMessage(line: Fields): boolean {
  return MESSAGE_TYPES.has(line.type) && 'id' in line && 'timestamp' in line && 'content' in line;
}

/** Reads one session file, or several in turn. Older releases saved one document, with `messages`. */
class SessionReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #subagents: SubagentRoll;
  #thread: SessionThread;
  #sessionId: unknown;
  /**
   * A chat starts afresh on a resume or a compression, and a compression writes the history that it
   * keeps again, under new ids. So a message is held until the next line shows which this is.
   */
  #restart: { message?: Fields } | undefined;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#subagents = new SubagentRoll(sink);
    this.#thread = new SessionThread(sink, this.#subagents, '');
  }

  read(record: unknown): boolean {
    const line = fieldsOf(record);
    if (isHeader(line)) this.#readHeader(line);
    else if (isMessage(line)) this.#readMessage(line);
    else if (isRecord(line.$set)) this.#readUpdate(line.$set);
    else if (isRecord(line.$patch)) this.#readPatch();
    // Work that is rewound was still done.
    else return '$rewindTo' in line;
    return true;
  }

  finish(): void {
    this.#endRestart();
    this.#subagents.finish();
  }

  #endRestart(): void {
    if (this.#restart?.message !== undefined) this.#thread.read(this.#restart.message);
    this.#restart = undefined;
  }

  #readHeader(header: Fields): void {
    this.#endRestart();
    if (header.sessionId !== this.#sessionId) {
      const agentId = header.kind === 'subagent' ? String(header.sessionId) : '';
      this.#thread = new SessionThread(this.#sink, this.#subagents, agentId);
      this.#subagents.read(agentId);
      this.#sessionId = header.sessionId;
    }
    const atMs = epochMsOf(header.startTime);
    if (atMs !== undefined) this.#sink.sawTime(atMs);
    this.#sink.note('no-api-errors');
    for (const message of itemsOf(header.messages)) this.#thread.read(fieldsOf(message));
  }

  #readMessage(message: Fields): void {
    // A copy has no model, so this one is new.
    if ('model' in message) this.#endRestart();
    if (this.#restart === undefined) this.#thread.read(message);
    else this.#restart.message = message;
  }

  #readUpdate(update: Fields): void {
    this.#endRestart();
    if ('sessionId' in update) this.#restart = {};
  }

  #readPatch(): void {
    const copy = this.#restart?.message;
    this.#restart = undefined;
    if (copy === undefined) return;
    const atMs = epochMsOf(copy.timestamp);
    reportMoment(this.#sink, 'memory', atMs);
    this.#sink.record(compactionFact, {}, { atMs });
  }
}

/** They lie beside the session's file, in a folder that is named for its id. */
async function subagentFiles(session: SessionFile): Promise<string[]> {
  const folder = idOf(fieldsOf(session.firstRecords[0]).sessionId);
  if (folder === undefined || !SAFE_SESSION_ID.test(folder)) return [];
  const names = (await session.list(folder)).filter((name) => SESSION_FILE.test(name));
  return names.map((name) => `${folder}/${name}`);
}

function recognises(record: unknown): boolean {
  const line = fieldsOf(record);
  return isHeader(line) || (line.type === 'gemini' && isMessage(line));
}

export const geminiSession: Source = {
  name: 'gemini-session',
  route: 'session',
  clues: sessionClues,
  builtInTools: toolNames(GEMINI_TOOL_TABLE),
  recognises,
  createReader: withDistinctCalls((sink) => new SessionReader(sink)),
  subagentFiles,
};
