import type { LogFrame } from '../ports/store.js';

/** Reading waits when this much is queued, so a long backlog ships in constant memory. */
const MAX_WAITING_BYTES = 1024 * 1024;

interface OutboxOptions {
  send(frames: readonly LogFrame[]): Promise<void>;
  /** Awaited between sends, unless there is a backlog. */
  rest(): Promise<void>;
  onFailure(): void;
}

/** Keeps one send in flight, and gathers what is read meanwhile into the next. */
export class Outbox {
  readonly #options: OutboxOptions;
  #waiting: LogFrame[] = [];
  #waitingBytes = 0;
  #isSending = false;
  #sending: Promise<void> = Promise.resolve();
  #onRoom: (() => void) | undefined;
  #failure: { readonly error: unknown } | undefined;

  constructor(options: OutboxOptions) {
    this.#options = options;
  }

  /** Resolves once there is room for more. */
  async add(frames: readonly LogFrame[]): Promise<void> {
    if (this.#failure) return;
    for (const frame of frames) {
      this.#waiting.push(frame);
      this.#waitingBytes += frame.bytes.length;
    }
    if (!this.#isSending) this.#sending = this.#sendAll();
    if (this.#isFull) await new Promise<void>((resolve) => (this.#onRoom = resolve));
  }

  /** Resolves once everything is sent, and throws what a send threw. */
  async flush(): Promise<void> {
    await this.#sending;
    if (this.#failure) throw this.#failure.error;
  }

  get #isFull(): boolean {
    return this.#waitingBytes >= MAX_WAITING_BYTES;
  }

  async #sendAll(): Promise<void> {
    this.#isSending = true;
    try {
      while (this.#waiting.length > 0) {
        await this.#options.send(this.#take());
        if (!this.#isFull) await this.#options.rest();
      }
    } catch (error) {
      this.#failure = { error };
      this.#take();
      this.#options.onFailure();
    }
    this.#isSending = false;
  }

  #take(): LogFrame[] {
    const frames = this.#waiting;
    this.#waiting = [];
    this.#waitingBytes = 0;
    this.#onRoom?.();
    return frames;
  }
}
