import { streamWav } from '@tidepet/audio';
import { TICKS_PER_SECOND, type Voice } from '@tidepet/core';
import { createVoicing } from '@tidepet/dots';
import { Replay, sceneOf } from '@tidepet/runtime';
import { formatClock } from '@tidepet/projections';
import { showProgress } from '../io/progress.js';
import { describeStretch, stretchOf } from './stretch.js';
import type { Rendering, Subject } from './subject.js';

/** No voice of the score lasts this long, so every one that sounds at the start is heard. */
const RUN_UP_TICKS = 2 * TICKS_PER_SECOND;

export function renderSoundtrack({ reader, timeline, options, look }: Subject): Rendering {
  const stretch = stretchOf(timeline, options);

  async function* chunks(): AsyncGenerator<Uint8Array> {
    const replay = await Replay.at(reader, stretch.startTick - RUN_UP_TICKS);
    const voicing = look.skin && createVoicing(look.skin);
    let pending = voicing ? [] : [...replay.voices];
    const voicesUntil = async (seconds: number): Promise<Voice[]> => {
      const voices = pending;
      pending = [];
      await replay.playTo(Math.ceil(seconds * TICKS_PER_SECOND), (frame, born) => {
        if (voicing === undefined) return void voices.push(...born);
        const { phase = 'unknown' } = sceneOf(replay, { pet: reader.origin.pet, timeline });
        voices.push(...voicing(born, frame.timeMs / 1000, phase));
      });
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
