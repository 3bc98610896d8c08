import type { Fields } from '../kit/index.js';

/** Lines of one moment are stamped a little out of order. Claude Code takes longer to start. */
const SKEW_MS = 250;

/**
 * Knows the lines that a fork copied from its parent. `/branch` marks them. Those of
 * `--fork-session` keep their times, which are earlier than the queueing of the fork's first prompt.
 */
export class ForkedLines {
  #queuedAtMs: number | undefined;
  /** Known at the first message. */
  #isFork: boolean | undefined;
  #isBranch = false;

  /** The totals of a fork include its parent's, so they count as copied too. */
  isCopied({ type, forkedFrom }: Fields, atMs: number | undefined): boolean {
    if (forkedFrom) this.#isBranch = true;
    if (this.#isBranch) return Boolean(forkedFrom) || type === 'cost-state';
    if (this.#isFork === false) return false;
    if (type === 'queue-operation') this.#queuedAtMs ??= atMs;
    const earlyMs = (this.#queuedAtMs ?? -Infinity) - (atMs ?? Infinity);
    if (type === 'user' || type === 'assistant') this.#isFork ??= earlyMs > SKEW_MS;
    return this.#isFork === true && (earlyMs > 0 || type === 'cost-state');
  }
}
