import type { Folder } from '../folder.js';

const UNWATCHED_POLL_MS = 100;
/** A watch misses changes that other machines make to a shared folder. */
const WATCHED_POLL_MS = 1000;

/** Tells a follower when its log may have grown. */
export class Changes {
  readonly #signals: readonly AbortSignal[];
  readonly #stopWatching: (() => void) | undefined;
  #hasChanged = false;
  #wake: (() => void) | undefined;

  constructor({ disk, path }: Folder, signals: readonly AbortSignal[]) {
    this.#signals = signals;
    this.#stopWatching = disk.watch?.(path, this.#note);
    for (const signal of signals) signal.addEventListener('abort', this.#note);
  }

  /** Resolves at once if there was a change since the last call. */
  async next(): Promise<void> {
    if (!this.#hasChanged) {
      const timer = setTimeout(
        this.#note,
        this.#stopWatching ? WATCHED_POLL_MS : UNWATCHED_POLL_MS,
      );
      await new Promise<void>((resolve) => (this.#wake = resolve));
      clearTimeout(timer);
    }
    this.#hasChanged = false;
  }

  close(): void {
    this.#stopWatching?.();
    for (const signal of this.#signals) signal.removeEventListener('abort', this.#note);
  }

  readonly #note = (): void => {
    this.#hasChanged = true;
    this.#wake?.();
  };
}
