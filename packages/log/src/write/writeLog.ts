import type { LogEvent } from '@tidepet/core';
import { logError } from '../errors.js';
import type { LogFrame, StoreWriter } from '../ports/store.js';
import { Checkpointer } from './checkpointer.js';
import { claimLog, type NewLogOptions } from './createLog.js';
import { allowedOrigin, Framer, originFrames } from './framer.js';

const FRAMES_PER_COMMIT = 256;

export type EventBatches = Iterable<readonly LogEvent[]> | AsyncIterable<readonly LogEvent[]>;

export interface WriteLogOptions extends NewLogOptions {
  /** The first event is the origin. Later checkpoints are dropped, and made afresh. */
  readonly events: EventBatches;
}

async function* commitsOf(options: WriteLogOptions): AsyncGenerator<LogFrame[]> {
  const { codec, events } = options;
  let framer: Framer | undefined;
  for await (const batch of events) {
    for (const event of batch) {
      if (framer === undefined) {
        const origin = allowedOrigin(event);
        framer = new Framer(codec, new Checkpointer(origin));
        yield originFrames(codec, origin);
        continue;
      }
      framer.add(event);
      if (framer.frameCount >= FRAMES_PER_COMMIT) yield framer.take();
    }
  }
  if (framer === undefined) throw logError('missing-origin', 'There are no events.');
  framer.endFrame();
  if (framer.frameCount > 0) yield framer.take();
}

/** Writes a whole new log, with few syncs and in constant memory. */
export async function writeLog(options: WriteLogOptions): Promise<void> {
  let store: StoreWriter | undefined;
  try {
    for await (const frames of commitsOf(options)) {
      store ??= await claimLog(options);
      await store.append(frames, store.nextPosition);
    }
  } catch (error) {
    await store?.close().catch(() => undefined);
    throw error;
  }
  await store?.close();
}
