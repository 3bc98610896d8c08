import { PetError } from '@tidepet/core';
import { hasCode, logError } from '../errors.js';
import { isSameFrame } from '../frames.js';
import type { LogFrame, LogLocation, OpenOptions, StoreWriter } from '../ports/store.js';

const DEFAULT_RETRY_MS = 60_000;
const RETRY_WHILE_CLOSING_MS = 10_000;
const FIRST_PAUSE_MS = 10;
const LONGEST_PAUSE_MS = 1000;

/** Another try cannot cure these. A disk's fault needs a person, who must hear of it at once. */
const FINAL_CODES = [
  'invalid-frame',
  'log-closed',
  'log-not-found',
  'log-too-new',
  'log-vanished',
  'disk-full',
  'disk-failed',
];

export interface RetryOptions extends OpenOptions {
  /** For how long an append that the store rejects is tried again. The default is a minute. */
  readonly retryMs?: number | undefined;
}

function isFinal(error: unknown): boolean {
  return error instanceof PetError && FINAL_CODES.includes(error.code);
}

/** The jitter keeps many writers from all coming back at once. */
function pauseAfter(failureCount: number): Promise<void> {
  const longestMs = Math.min(FIRST_PAUSE_MS * 2 ** failureCount, LONGEST_PAUSE_MS);
  return new Promise((resolve) => setTimeout(resolve, longestMs * (0.5 + Math.random() / 2)));
}

/**
 * Appends at the end of a log, through a store's passing faults. An append that was rejected may
 * have stored all of its frames, some or none, and its writer may be broken. So each new try opens
 * the log again, reads what it holds, and sends only the rest. Call it for one append at a time.
 */
export class RetryingWriter {
  /** The position after the last append that succeeded. */
  position: number;
  readonly #log: LogLocation & RetryOptions;
  readonly #logId: string;
  #writer: StoreWriter | undefined;
  #startedMs: number | undefined;
  #isRetrying = false;
  #closingDeadlineMs = Infinity;

  constructor(writer: StoreWriter, log: LogLocation & RetryOptions, position = 0) {
    this.position = position;
    this.#log = log;
    this.#logId = writer.header.logId;
    this.#writer = writer;
  }

  /** The append under way has been rejected, or has gone unanswered for a minute. */
  get isStalled(): boolean {
    return this.#isRetrying || performance.now() - (this.#startedMs ?? Infinity) > DEFAULT_RETRY_MS;
  }

  /** Resolves once the frames are durable. If it gives up, it throws the store's last error. */
  async append(frames: readonly LogFrame[]): Promise<void> {
    if (this.#writer === undefined) throw logError('log-closed', 'Its writer was closed.');
    this.#startedMs = performance.now();
    try {
      await this.#writer.append(frames, this.position);
    } catch (error) {
      if (isFinal(error) || hasCode(error, 'position-conflict')) throw error;
      await this.#retry(frames, error);
    } finally {
      this.#startedMs = undefined;
      this.#isRetrying = false;
    }
    this.position += frames.length;
  }

  /** The program is about to end, so a store that is down is not waited for much longer. */
  hurry(): void {
    const deadlineMs = performance.now() + RETRY_WHILE_CLOSING_MS;
    this.#closingDeadlineMs = Math.min(this.#closingDeadlineMs, deadlineMs);
  }

  async close(): Promise<void> {
    const writer = this.#writer;
    this.#writer = undefined;
    await writer?.close();
  }

  async #retry(frames: readonly LogFrame[], firstError: unknown): Promise<void> {
    const { name: log, onWarning, retryMs = DEFAULT_RETRY_MS } = this.#log;
    const deadlineMs = performance.now() + retryMs;
    const hasTime = (): boolean =>
      performance.now() < Math.min(deadlineMs, this.#closingDeadlineMs);
    if (!hasTime()) throw firstError;
    this.#isRetrying = true;
    // A store's own message may quote an address with a password, so it is kept only as the cause.
    const check = firstError instanceof PetError ? firstError.message : 'It rejected an append.';
    onWarning?.(logError('store-retrying', check, { log }, firstError));
    for (let failureCount = 0; ; failureCount++) {
      await pauseAfter(failureCount);
      try {
        if (await this.#appendRest(frames)) return;
        break;
      } catch (error) {
        // A conflict is worth another look here: an earlier try may only now have been stored.
        if (isFinal(error) || !hasTime()) throw error;
      }
    }
    throw logError('position-conflict', 'Another writer changed it during an outage.', { log });
  }

  /** False if the log is no longer as this writer left it. */
  async #appendRest(frames: readonly LogFrame[]): Promise<boolean> {
    const { store, name } = this.#log;
    await this.close().catch(() => undefined);
    const writer = await store.openWriter(name);
    this.#writer = writer;
    const { header, nextPosition } = writer;
    const storedCount = nextPosition - this.position;
    if (header.logId !== this.#logId || storedCount < 0 || storedCount > frames.length)
      return false;
    if (!(await this.#holds(frames.slice(0, storedCount)))) return false;
    if (storedCount < frames.length) await writer.append(frames.slice(storedCount), nextPosition);
    return true;
  }

  async #holds(frames: readonly LogFrame[]): Promise<boolean> {
    if (frames.length === 0) return true;
    const reader = await this.#log.store.openReader(this.#log.name);
    try {
      let index = 0;
      for await (const batch of reader.read({ fromPosition: this.position })) {
        for (const stored of batch) {
          if (!isSameFrame(stored, frames[index] as LogFrame)) return false;
          if (++index === frames.length) return true;
        }
      }
      // A replica may lag behind the writer, so this is tried again.
      throw new Error('The store does not give back the frames that it says it holds.');
    } finally {
      await reader.close();
    }
  }
}
