import { BehaviorSubject, filter, firstValueFrom, fromEvent, merge, timer } from 'rxjs';
import type { Subscription } from 'rxjs';
import type { Folder } from '../folder.js';

const UNWATCHED_POLL_MS = 100;
/** A watch misses changes that other machines make to a shared folder. */
const WATCHED_POLL_MS = 1000;

/** Tells a follower when its log may have grown, or when one of `signals` has aborted. */
export class Changes {
  readonly #hasChanged = new BehaviorSubject(false);
  readonly #listeners: Subscription;
  readonly #pollMs: number;

  constructor({ disk, path }: Folder, signals: readonly AbortSignal[]) {
    const note = (): void => this.#hasChanged.next(true);
    const stopWatching = disk.watch?.(path, note);
    this.#pollMs = stopWatching ? WATCHED_POLL_MS : UNWATCHED_POLL_MS;
    this.#listeners = merge(...signals.map((signal) => fromEvent(signal, 'abort'))).subscribe(note);
    this.#listeners.add(stopWatching);
  }

  /** Resolves at once if there was a change since the last call. */
  async next(): Promise<void> {
    await firstValueFrom(merge(this.#hasChanged.pipe(filter(Boolean)), timer(this.#pollMs)));
    this.#hasChanged.next(false);
  }

  close(): void {
    this.#listeners.unsubscribe();
  }
}
