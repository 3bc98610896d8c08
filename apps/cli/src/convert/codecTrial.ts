import { PetError, type LogEvent } from '@tidepet/core';
import { logError, type Codec, type LogReader } from '@tidepet/log';
import { eventsOf } from '@tidepet/projections';
import { storedBytesOf } from '@tidepet/store-file';

/** The first rounds run before the codec is compiled, so a short log is timed many times. */
const ENOUGH_EVENTS = 100_000;
/** A codec that calls a service for each frame is timed on the frames that fit in this. */
const LONGEST_TIMING_MS = 2000;

type Frames = readonly (readonly LogEvent[])[];

export interface CodecFigures {
  readonly codec: string;
  /** Each figure is null if the codec failed. */
  readonly storedBytes: number | null;
  readonly encodedEventsPerSecond: number | null;
  readonly decodedEventsPerSecond: number | null;
}

/** The best of several rounds, since other work on the machine can only slow one down. */
async function eventsPerSecond(frames: Frames, work: (index: number) => unknown): Promise<number> {
  const endMs = performance.now() + LONGEST_TIMING_MS;
  let best = 0;
  for (let totalCount = 0; totalCount < ENOUGH_EVENTS && performance.now() < endMs;) {
    const startMs = performance.now();
    let eventCount = 0;
    for (const [index, events] of frames.entries()) {
      await work(index);
      eventCount += events.length;
      if (performance.now() - startMs > LONGEST_TIMING_MS) break;
    }
    best = Math.max(best, (1000 * eventCount) / (performance.now() - startMs));
    totalCount += eventCount;
  }
  return Math.round(best);
}

/** Measures one codec. If it fails, the others are still measured. */
export class CodecTrial {
  readonly #codec: Codec;
  readonly #onFailure: (failure: PetError) => void;
  #storedBytes: number | null = 0;

  constructor(codec: Codec, onFailure: (failure: PetError) => void) {
    this.#codec = codec;
    this.#onFailure = onFailure;
  }

  /** Adds the size of a copy of this log. */
  async add(log: LogReader): Promise<void> {
    if (this.#storedBytes === null) return;
    try {
      this.#storedBytes += await storedBytesOf(this.#codec, eventsOf(log));
    } catch (error) {
      if (!(error instanceof PetError)) throw error;
      this.#fail(error);
    }
  }

  async finish(frames: Frames): Promise<CodecFigures> {
    const speeds = this.#storedBytes === null ? undefined : await this.#time(frames);
    return {
      codec: this.#codec.name,
      storedBytes: this.#storedBytes,
      encodedEventsPerSecond: speeds?.encoded ?? null,
      decodedEventsPerSecond: speeds?.decoded ?? null,
    };
  }

  async #time(frames: Frames): Promise<{ encoded: number; decoded: number } | undefined> {
    const codec = this.#codec;
    const payloads: Uint8Array[] = [];
    try {
      // Both sides copy, since a codec may reuse its buffer or decode in place.
      const encoded = await eventsPerSecond(frames, async (index) => {
        payloads[index] = new Uint8Array(await codec.encode(frames[index] ?? []));
      });
      const decoded = await eventsPerSecond(frames.slice(0, payloads.length), (index) =>
        codec.decode(new Uint8Array(payloads[index] ?? [])),
      );
      return { encoded, decoded };
    } catch (error) {
      this.#fail(
        logError('codec-failed', `The codec "${codec.name}" failed when timed.`, {}, error),
      );
      return undefined;
    }
  }

  #fail(failure: PetError): void {
    this.#storedBytes = null;
    this.#onFailure(failure);
  }
}
