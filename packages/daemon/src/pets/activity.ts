import {
  BUCKET_MS,
  MAX_TICK,
  TICKS_PER_SECOND,
  type Bucket,
  type Channel,
  type LogEvent,
  type PetIdentity,
} from '@tidepet/core';
import { openLog, type LogReader, type OpenLogOptions, type ReadOptions } from '@tidepet/log';

/** A wait that goes on at the start of what was read began before it. */
const WAIT_LOOK_BACK_TICKS = 8 * 3600 * TICKS_PER_SECOND;

/** What the end of a log says of its pet. Times are on the log's clock. */
export class Activity {
  readonly pet: PetIdentity;
  isEnded = false;
  channel: Channel | null = null;
  agentCount = 0;
  lastActiveMs = 0;
  /** Set while the latest buckets all show a wait for a person. */
  waitingSinceMs: number | undefined;
  /** The first frame that has not been read. */
  position: number | undefined;
  #lastSequence = -1;

  constructor(pet: PetIdentity, position?: number) {
    this.pet = pet;
    this.position = position;
  }

  add(event: LogEvent): void {
    if (event.type === 'checkpoint' || event.type === 'fact') return;
    this.isEnded = event.type === 'end';
    if (event.type === 'bucket') this.#addBucket(event.bucket);
    if (event.type === 'end') this.lastActiveMs = event.durationMs;
    if (event.type === 'span-started') this.#sawWork(event.span.startMs);
    if (event.type === 'span-ended') this.#sawWork(event.span.endMs);
    if (event.type === 'span-started' && !event.span.isContainer) this.channel = event.span.channel;
  }

  /** Goes on from where it stopped. */
  async read(reader: LogReader, options?: ReadOptions, onBatch?: () => void): Promise<void> {
    const batches = reader.read({ ...options, fromPosition: this.position });
    for await (const { position, events } of batches) {
      for (const event of events) this.add(event);
      this.position = position + 1;
      onBatch?.();
    }
  }

  #sawWork(atMs: number): void {
    this.lastActiveMs = Math.max(this.lastActiveMs, atMs);
  }

  #addBucket({ sequence, simTimeMs, waiting, observed, channel, agentIds }: Bucket): void {
    if (!waiting || sequence !== this.#lastSequence + 1) this.waitingSinceMs = undefined;
    // A live bucket holds what happened in the slot before its own.
    if (waiting) this.waitingSinceMs ??= simTimeMs - BUCKET_MS;
    this.#lastSequence = sequence;
    if (observed === 0) return;
    this.#sawWork(simTimeMs);
    this.channel = channel;
    this.agentCount = agentIds.length;
  }
}

async function readFrom(reader: LogReader, tick: number): Promise<[Activity, startTick: number]> {
  const { fold, position } = await reader.seek(Math.max(0, tick));
  const activity = new Activity(fold.pet, position);
  await activity.read(reader);
  return [activity, fold.tick];
}

/** Reads only the end of a log. */
export async function readActivity(log: OpenLogOptions): Promise<Activity> {
  const reader = await openLog(log);
  try {
    const [latest, checkpointTick] = await readFrom(reader, MAX_TICK);
    if (latest.isEnded || checkpointTick < 0) return latest;
    // The last checkpoint may come after the end, or after the latest work.
    const lookBackTicks = latest.waitingSinceMs === undefined ? 1 : WAIT_LOOK_BACK_TICKS;
    return (await readFrom(reader, checkpointTick - lookBackTicks))[0];
  } finally {
    await reader.close();
  }
}
