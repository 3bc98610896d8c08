import { streamWav } from '@tidepet/audio';
import { TICKS_PER_SECOND, type Voice } from '@tidepet/core';
import { Replay } from '@tidepet/runtime';
import { formatClock } from '@tidepet/projections';
import { showProgress } from '../io/progress.js';
import { describeStretch, stretchOf } from './stretch.js';
import type { Rendering, Subject } from './subject.js';

/** No voice of the score lasts this long, so every one that sounds at the start is heard. */
const RUN_UP_TICKS = 2 * TICKS_PER_SECOND;

export function renderSoundtrack({ reader, timeline, options }: Subject): Rendering {
  const stretch = stretchOf(timeline, options);

  async function* chunks(): AsyncGenerator<Uint8Array> {
    const replay = await Replay.at(reader, stretch.startTick - RUN_UP_TICKS);
    let pending = [...replay.voices];
    const voicesUntil = async (seconds: number): Promise<Voice[]> => {
      const voices = pending;
      pending = [];
      await replay.playTo(Math.ceil(seconds * TICKS_PER_SECOND), (_, born) => voices.push(...born));
      showProgress(() => `Recording… ${formatClock(seconds * 1000)}`);
      return voices;
    };
    try {
      yield* streamWav(voicesUntil, {
        startSeconds: stretch.startTick / TICKS_PER_SECOND,
        endSeconds: stretch.endTick / TICKS_PER_SECOND,
        volume: options.volume,
      });
    } finally {
      await replay.close();
    }
  }
  return { chunks: chunks(), time: describeStretch(stretch) };
}
