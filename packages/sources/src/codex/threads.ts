import { epochMsOf, fieldsOf, idOf, textOf, type Fields } from '../kit/index.js';

const UUID_V7 = /^([\da-f]{8})-([\da-f]{4})-7[\da-f]{3}-/i;
/** A history is copied in one burst, so a longer pause than this comes after it. */
const COPY_PAUSE_MS = 1000;

/** Thread and turn ids are version 7 UUIDs, which begin with the time at which they were made. */
function madeAtMsOf(id: unknown): number | undefined {
  const match = UUID_V7.exec(textOf(id) ?? '');
  return match === null ? undefined : parseInt(`${match[1]}${match[2]}`, 16);
}

/** The thread that started this one, from its `session_meta`, if it is a subagent or a helper. */
export function parentIdOf(meta: Fields): string | undefined {
  const subagent = fieldsOf(fieldsOf(meta.source).subagent);
  const parentId = meta.parent_thread_id ?? fieldsOf(subagent.thread_spawn).parent_thread_id;
  const isInSession = 'subagent' in fieldsOf(meta.source) && meta.session_id !== meta.id;
  return idOf(parentId ?? (isInSession ? meta.session_id : undefined));
}

/** Codex's own helpers, such as the reviewer of approvals, use tokens and do none of the task. */
export function isHelper(meta: Fields): boolean {
  return parentIdOf(meta) !== undefined && 'other' in fieldsOf(fieldsOf(meta.source).subagent);
}

export interface Thread {
  /** Empty for the main agent. */
  readonly agentId: string;
  /** Nobody is at a keyboard, to approve a call or to cut it short. */
  readonly isUnattended: boolean;
}

export function threadOf(meta: Fields): Thread {
  return {
    agentId: parentIdOf(meta) === undefined || isHelper(meta) ? '' : (idOf(meta.id) ?? ''),
    isUnattended: meta.source === 'exec' || meta.originator === 'codex_exec',
  };
}

/** A fork's file begins with a copy of its parent's lines, which are stamped with new times. */
export class CopiedHistory {
  readonly #forkedAtMs: number;
  readonly #firstOwnOrdinal: number;
  #isOver: boolean;
  #hasDatedTurns = false;
  #latestMs: number;

  constructor(meta: Fields, atMs: number | undefined) {
    const ordinal = meta.subagent_history_start_ordinal;
    this.#firstOwnOrdinal = typeof ordinal === 'number' ? ordinal : Infinity;
    this.#forkedAtMs = epochMsOf(meta.timestamp) ?? madeAtMsOf(meta.id) ?? atMs ?? 0;
    this.#latestMs = atMs ?? this.#forkedAtMs;
    this.#isOver = idOf(meta.forked_from_id) === undefined && typeof ordinal !== 'number';
  }

  /** Call it for each line after the header, in order. */
  includes(line: Fields, atMs: number | undefined): boolean {
    this.#isOver ||= this.#isOwn(line, atMs ?? this.#latestMs);
    return !this.#isOver;
  }

  #isOwn(line: Fields, atMs: number): boolean {
    if (typeof line.ordinal === 'number' && line.ordinal >= this.#firstOwnOrdinal) return true;
    const turnMs = this.#turnStartMsOf(line);
    if (turnMs !== undefined) {
      this.#hasDatedTurns = true;
      return turnMs >= this.#forkedAtMs;
    }
    const pauseMs = atMs - this.#latestMs;
    this.#latestMs = Math.max(atMs, this.#latestMs);
    return !this.#hasDatedTurns && pauseMs > COPY_PAUSE_MS;
  }

  #turnStartMsOf(line: Fields): number | undefined {
    const event = fieldsOf(line.payload);
    if (event.type !== 'task_started' && line.type !== 'turn_context') return undefined;
    const secondMs = epochMsOf(event.started_at);
    // That field is rounded down to a second, in which the fork may also have been made.
    return madeAtMsOf(event.turn_id) ?? (secondMs === undefined ? undefined : secondMs + 999);
  }
}
