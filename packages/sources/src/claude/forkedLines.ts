import type { Fields } from '../kit/index.js';

/** Lines of one moment are stamped a little out of order. Claude Code takes longer to start. */
const SKEW_MS = 250;

/**
 * Knows the lines that `--fork-session` copied from the parent. They bear no mark, but they keep
 * their times, which are earlier than the queueing of the fork's own first prompt.
 */
export class ForkedLines {
  #queuedAtMs: number | undefined;
  /** Known at the first message. */
  #isFork: boolean | undefined;

  /** The totals of a fork include its parent's, so they count as copied too. */
  isCopied({ type }: Fields, atMs: number | undefined): boolean {
    if (this.#isFork === false) return false;
    if (type === 'queue-operation') this.#queuedAtMs ??= atMs;
    const earlyMs = (this.#queuedAtMs ?? -Infinity) - (atMs ?? Infinity);
    if (type === 'user' || type === 'assistant') this.#isFork ??= earlyMs > SKEW_MS;
    return this.#isFork === true && (earlyMs > 0 || type === 'cost-state');
  }
}
