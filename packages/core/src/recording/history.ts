import { coreError } from '../errors/catalogue.js';
import type { Place } from '../errors/petError.js';
import { type Bucket } from '../model/bucket.js';
import { readBucket } from '../model/readBucket.js';
import { readInteraction, type Interaction } from '../model/interaction.js';
import { TOO_DENSE } from '../model/jsonCounter.js';
import { hashText } from '../model/random.js';
import { MAX_TICK } from '../model/time.js';

export const MAX_RECORDING_BUCKETS = 216_000;
export const MAX_RECORDING_TOUCHES = 100_000;
/** The longest recording has about a million lists and objects, and ten million values. */
const MAX_RECORDING_CONTAINERS = 1_500_000;
const MAX_RECORDING_VALUES = 20_000_000;

/** For a codec that counts a recording's parts before it builds them. */
export function checkRecordingParts(containers: number, values: number, isTooDense = false): void {
  if (isTooDense) throw coreError('input-limit', TOO_DENSE);
  if (containers <= MAX_RECORDING_CONTAINERS && values <= MAX_RECORDING_VALUES) return;
  const check = 'One recording holds at most 1,500,000 lists and objects, and 20,000,000 values.';
  throw coreError('input-limit', check);
}

export function checkInputLimit(buckets: number, touches: number): void {
  if (buckets <= MAX_RECORDING_BUCKETS && touches <= MAX_RECORDING_TOUCHES) return;
  const check = 'One recording holds at most 216,000 buckets (24 hours) and 100,000 touches.';
  throw coreError('input-limit', check, { buckets, touches });
}

/** Past this, a world could write a checkpoint or a bucket that no reader accepts. */
export function checkAge(tick: number): void {
  if (tick <= MAX_TICK) return;
  throw coreError('input-limit', 'A pet lives for at most 100 years.', { found: tick });
}

export function checkSequence(
  index: number,
  found: number,
  isContiguous: boolean,
  last: number,
  place?: Place,
): void {
  if (isContiguous ? found === index : found > last) return;
  const expected = isContiguous ? index : `above ${last}`;
  const check = isContiguous ? 'Sequences must run 0, 1, 2 and so on.' : 'Sequences must rise.';
  throw coreError('tape-order', check, { ...place, list: 'tape', index, expected, found });
}

export function readTape(values: readonly unknown[], isContiguous: boolean): Bucket[] {
  let lastSequence = -1;
  return Array.from(values, (value, index) => {
    const bucket = readBucket(value, { list: 'tape', index });
    checkSequence(index, bucket.sequence, isContiguous, lastSequence);
    lastSequence = bucket.sequence;
    return bucket;
  });
}

function readTouches(values: readonly unknown[]): Interaction[] {
  let lastMs = 0;
  return Array.from(values, (value, index) => {
    const touch = readInteraction(value, lastMs, { list: 'interactions', index });
    lastMs = touch.timeMs;
    return Object.freeze(touch);
  });
}

/** The `history` checksum, taken piece by piece so that no whole recording is one string. */
export class HistoryChecksum {
  #hash = hashText('[[');
  #separator = '';

  addBucketText(json: string): void {
    this.#hash = hashText(json, hashText(this.#separator, this.#hash));
    this.#separator = ',';
  }

  finish(touches: readonly unknown[]): number {
    return hashText(`],${JSON.stringify(touches)}]`, this.#hash);
  }
}

export function historyOf(tape: readonly unknown[], touches: readonly unknown[]): number {
  const checksum = new HistoryChecksum();
  for (const bucket of tape) checksum.addBucketText(JSON.stringify(bucket));
  return checksum.finish(touches);
}

/** A checked tape and touches, with unknown keys dropped. */
export class History {
  readonly tape: Bucket[];
  readonly touches: Interaction[];
  readonly #writtenTape: readonly unknown[];
  readonly #writtenTouches: readonly unknown[];
  #checksum: number | undefined;

  constructor(tape: readonly unknown[], touches: readonly unknown[], isContiguous: boolean) {
    if (!Array.isArray(tape) || !Array.isArray(touches)) {
      throw coreError('invalid-recording', 'The tape and the touches must be lists.');
    }
    checkInputLimit(tape.length, touches.length);
    this.tape = readTape(tape, isContiguous);
    this.touches = readTouches(touches);
    this.#writtenTape = tape;
    this.#writtenTouches = touches;
  }

  get checksum(): number {
    return (this.#checksum ??= historyOf(this.tape, this.touches));
  }

  /** A checksum may be of the format's key order, or of the keys as they were written. */
  matches(checksum: unknown): boolean {
    if (checksum === this.checksum) return true;
    try {
      if (checksum === historyOf(this.#writtenTape, this.#writtenTouches)) return true;
      const tape = withUnknownKeysLast(this.tape, this.#writtenTape);
      return checksum === historyOf(tape, withUnknownKeysLast(this.touches, this.#writtenTouches));
    } catch {
      // An unknown key held something that JSON cannot write, so no checksum was taken of it.
      return false;
    }
  }
}

function withUnknownKeysLast(known: readonly object[], written: readonly unknown[]): object[] {
  return known.map((item, index) => ({ ...item, ...(written[index] as object) }));
}
