import { WorldFold, type OriginEvent } from '@tidepet/core';
import { andThen, catching, isPromise, type Awaitable } from '../awaitable.js';
import { expectedFailure, logError } from '../errors.js';
import { decodeFrame, readFrame } from '../frames.js';
import { codecFor } from '../header.js';
import type { Codec } from '../ports/codec.js';
import type { EventBatch, LogReader, SeekPoint } from '../ports/log.js';
import type {
  LogHeader,
  LogLocation,
  OpenOptions,
  ReadOptions,
  StoredFrame,
  StoreReader,
} from '../ports/store.js';
import { closeOnFailure, firstFrame } from '../storeUse.js';

export interface OpenLogOptions extends LogLocation, OpenOptions {
  readonly codecs: readonly Codec[];
}

/** An event that a fold can start from, and the position of its frame. */
interface Start {
  readonly event: OriginEvent;
  readonly position: number;
}

async function readOrigin(store: StoreReader, codec: Codec, log: string): Promise<Start> {
  const frame = await firstFrame(store);
  if (frame === undefined) {
    throw logError('log-empty', 'It ends before its first event.', { log });
  }
  const { position } = frame;
  const [event, ...others] = await decodeFrame(codec, frame, log);
  const isOrigin = event?.type === 'birth' || event?.type === 'checkpoint';
  if (isOrigin && others.length === 0) return { event, position };
  throw logError('missing-origin', 'Its first frame must hold that alone.', { log, position });
}

/** Turns a store's frames into checked events. */
export class FrameReader implements LogReader {
  readonly header: LogHeader;
  readonly origin: OriginEvent;
  /** The tick of the frame that was read last. */
  latestTick = 0;
  readonly #store: StoreReader;
  readonly #codec: Codec;
  readonly #originPosition: number;
  readonly #options: OpenLogOptions;
  readonly #noticedPositions = new Set<number>();
  #hasNoticedNewerEvents = false;

  static async open(options: OpenLogOptions): Promise<FrameReader> {
    const { name, codecs, onWarning } = options;
    const store = await options.store.openReader(name, { onWarning });
    return closeOnFailure(store, async () => {
      const codec = codecFor(store.header, codecs, { log: name });
      return new FrameReader(store, codec, await readOrigin(store, codec, name), options);
    });
  }

  private constructor(store: StoreReader, codec: Codec, origin: Start, options: OpenLogOptions) {
    this.header = store.header;
    this.origin = origin.event;
    this.#store = store;
    this.#codec = codec;
    this.#originPosition = origin.position;
    this.#options = options;
  }

  async *read(options: ReadOptions = {}): AsyncGenerator<EventBatch> {
    const fromPosition = options.fromPosition ?? this.#originPosition;
    let newerCount = 0;
    for await (const frames of this.#store.read({ ...options, fromPosition })) {
      for (const frame of frames) {
        if (options.signal?.aborted) return;
        this.latestTick = frame.tick;
        const decoding = this.#batchOf(frame, options.strict);
        // A live log has many tiny frames, and a needless await on each would show.
        const batch = isPromise(decoding) ? await decoding : decoding;
        newerCount += batch.newerCount ?? 0;
        yield batch;
      }
    }
    if (newerCount > 0 && fromPosition === this.#originPosition) this.#noticeNewer(newerCount);
  }

  async findStart(tick: number): Promise<Start> {
    let frame = await this.#store.findCheckpoint(tick);
    while (frame !== undefined && frame.position > this.#originPosition) {
      const [event] = (await this.#batchOf(frame)).events;
      if (event?.type === 'checkpoint') return { event, position: frame.position };
      frame = await this.#store.findCheckpoint(tick, frame.position);
    }
    return { event: this.origin, position: this.#originPosition };
  }

  async seek(tick: number): Promise<SeekPoint> {
    const { event, position } = await this.findStart(tick);
    return { fold: new WorldFold(event), position: position + 1 };
  }

  close(): Promise<void> {
    return this.#store.close();
  }

  #noticeNewer(count: number): void {
    if (this.#hasNoticedNewerEvents) return;
    this.#hasNoticedNewerEvents = true;
    const check = `Events with a type, a channel or an outcome that is unknown here: ${count}.`;
    this.#options.onWarning?.(logError('newer-events', check, { log: this.#options.name }));
  }

  #batchOf(frame: StoredFrame, isStrict = false): Awaitable<EventBatch> {
    const { position } = frame;
    const read = (): Awaitable<EventBatch> =>
      andThen(readFrame(this.#codec, frame, this.#options.name), ({ events, newerCount }) =>
        newerCount === 0 ? { position, events } : { position, events, newerCount },
      );
    if (frame.kind !== 'checkpoint') return read();
    return catching(read, (error) => this.#badCheckpoint(frame, error, isStrict));
  }

  #badCheckpoint({ position, tick }: StoredFrame, error: unknown, isStrict: boolean): EventBatch {
    const { name: log, onWarning } = this.#options;
    const { check, message } = expectedFailure(error);
    const problem = logError('bad-checkpoint', check ?? message, { log, position, tick }, error);
    if (!isStrict && !this.#noticedPositions.has(position)) onWarning?.(problem);
    this.#noticedPositions.add(position);
    return { position, events: [], problem };
  }
}

/** Opens a log for reading. A reader changes nothing, and any number may be open. */
export function openLog(options: OpenLogOptions): Promise<LogReader> {
  return FrameReader.open(options);
}
