import { randomBytes } from 'node:crypto';
import {
  endAfterAppend,
  logError,
  type LogEnd,
  type LogFrame,
  type LogHeader,
  type StoreWriter,
} from '@tidepet/log';
import { SerialQueue } from '@tidepet/plugin-api';
import { encodeBatch, splitIntoBatches } from '../format/batch.js';
import { endOf, latestCheckpointOf, type Envelope } from '../format/envelope.js';
import type { PetSubject } from '../jetstream/petSubject.js';

const WRITER_ID_BYTES = 9;

interface SubjectEnd extends LogEnd {
  /** The stream sequences of the last message, and of the last checkpoint. */
  readonly sequence: number;
  readonly checkpointSequence: number;
}

type Part = Omit<Envelope, 'header' | 'position' | 'checkpointSequence'>;

/** Publishes one message at a time, each on the condition that the one before is still the last. */
export class NatsWriter implements StoreWriter {
  readonly header: LogHeader;
  readonly #subject: PetSubject;
  /** In every message id, so that a second writer's message is never taken for a retry. */
  readonly #writerId = randomBytes(WRITER_ID_BYTES).toString('base64url');
  #sentCount = 0;
  #end: SubjectEnd;
  readonly #appends = new SerialQueue();
  #isClosed = false;

  constructor(subject: PetSubject, header: LogHeader, end: SubjectEnd) {
    this.header = header;
    this.#subject = subject;
    this.#end = end;
  }

  get nextPosition(): number {
    return this.#end.nextPosition;
  }

  /** Starts the log with a message that holds only its header. */
  claim(): Promise<void> {
    const part = { isCheckpoint: false, frameCount: 0, lastTick: 0, part: 0, firstPartSequence: 0 };
    return this.#publish(part, new Uint8Array());
  }

  async append(frames: readonly LogFrame[], expectedPosition: number): Promise<void> {
    const log = this.#subject.name;
    if (this.#isClosed) throw logError('log-closed', 'Its writer was closed.', { log });
    return this.#appends.run(async () => {
      endAfterAppend(this.#end, frames, expectedPosition, log);
      const maxBytes = await this.#subject.payloadLimit();
      for (const batch of splitIntoBatches(frames, maxBytes)) await this.#send(batch, maxBytes);
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#appends.drained();
  }

  async #send(batch: readonly LogFrame[], maxBytes: number): Promise<void> {
    const bytes = encodeBatch(batch);
    const isCheckpoint = batch[0]?.kind === 'checkpoint';
    const unfinished = { frameCount: 0, lastTick: this.#end.lastTick };
    const finished = { frameCount: batch.length, lastTick: batch.at(-1)?.tick ?? 0 };
    let firstPartSequence = 0;
    for (let part = 0; part * maxBytes < bytes.length; part++) {
      const end = (part + 1) * maxBytes;
      const progress = end < bytes.length ? unfinished : finished;
      const payload = bytes.subarray(part * maxBytes, end);
      await this.#publish({ ...progress, isCheckpoint, part, firstPartSequence }, payload);
      firstPartSequence ||= this.#end.sequence;
    }
  }

  async #publish(part: Part, payload: Uint8Array): Promise<void> {
    const { nextPosition: position, checkpointSequence, sequence: afterSequence } = this.#end;
    const envelope = { ...part, header: this.header, position, checkpointSequence };
    const id = `${this.#writerId}.${this.#sentCount++}`;
    const sequence = await this.#subject.publish({ id, envelope, payload, afterSequence });
    this.#end = {
      nextPosition: endOf(envelope),
      lastTick: envelope.lastTick,
      sequence,
      checkpointSequence: latestCheckpointOf({ ...envelope, sequence, payload }),
    };
  }
}
