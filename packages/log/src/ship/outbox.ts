import { concatMap, finalize, firstValueFrom, lastValueFrom, Subject, type Observable } from 'rxjs';
import type { LogFrame } from '../ports/store.js';

/** Reading waits when this much is queued, so a long backlog ships in constant memory. */
const MAX_WAITING_BYTES = 1024 * 1024;

interface OutboxOptions {
  send(frames: readonly LogFrame[]): Promise<void>;
  /** After each send, the next waits for this to emit, unless there is a backlog. */
  readonly rest$: Observable<unknown>;
  /** Called when a send fails. Nothing is sent after that. */
  onFailure(): void;
}

/** Keeps one send in flight, and gathers what is read meanwhile into the next. */
export class Outbox {
  readonly #options: OutboxOptions;
  readonly #added = new Subject<void>();
  readonly #emptied = new Subject<void>();
  readonly #allSent: Promise<void>;
  #waiting: LogFrame[] = [];
  #waitingBytes = 0;

  constructor(options: OutboxOptions) {
    this.#options = options;
    const sends$ = this.#added.pipe(
      concatMap(() => this.#sendWaiting()),
      finalize(() => this.#emptied.complete()),
    );
    this.#allSent = lastValueFrom(sends$, { defaultValue: undefined });
    this.#allSent.catch(() => options.onFailure());
  }

  /** Resolves once there is room for more, or sending has failed. */
  async add(frames: readonly LogFrame[]): Promise<void> {
    for (const frame of frames) {
      this.#waiting.push(frame);
      this.#waitingBytes += frame.bytes.length;
    }
    this.#added.next();
    if (this.#isFull) await firstValueFrom(this.#emptied, { defaultValue: undefined });
  }

  /** Resolves once everything is sent, and throws what a send threw. */
  close(): Promise<void> {
    this.#added.complete();
    return this.#allSent;
  }

  get #isFull(): boolean {
    return this.#waitingBytes >= MAX_WAITING_BYTES;
  }

  async #sendWaiting(): Promise<void> {
    const frames = this.#waiting;
    if (frames.length === 0) return;
    this.#waiting = [];
    this.#waitingBytes = 0;
    this.#emptied.next();
    await this.#options.send(frames);
    if (!this.#isFull) await firstValueFrom(this.#options.rest$);
  }
}
