import { setImmediate } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '@tidepet/core';
import { formatCount } from '@tidepet/projections';
import { createGifRenderer } from '@tidepet/render-image';
import { Replay, sceneOf } from '@tidepet/runtime';
import { UsageError } from '../io/exit.js';
import { showProgress } from '../io/progress.js';
import { describeStretch, stretchOf } from './stretch.js';
import type { Rendering, Subject } from './subject.js';

const USUAL_SECONDS = 20;
const USUAL_FRAMES_PER_SECOND = 15;
const MAX_FRAMES = 3000;

export function renderAnimation({ reader, timeline, options, look }: Subject): Rendering {
  const { speed = 1, fps: framesPerSecond = USUAL_FRAMES_PER_SECOND } = options;
  const stretch = stretchOf(
    timeline,
    options,
    Math.round(USUAL_SECONDS * TICKS_PER_SECOND * speed),
  );
  const ticksPerFrame = (TICKS_PER_SECOND * speed) / framesPerSecond;
  const frameCount = Math.max(1, Math.round((stretch.endTick - stretch.startTick) / ticksPerFrame));
  if (frameCount > MAX_FRAMES) {
    throw new UsageError(
      `That GIF would have ${formatCount(frameCount, 'frame')}, and the most is ${MAX_FRAMES.toLocaleString('en')}.`,
      'Choose a shorter stretch with --at and --to, a higher --speed or a lower --fps.',
    );
  }

  async function* chunks(): AsyncGenerator<Uint8Array> {
    const gif = createGifRenderer({ ...look, framesPerSecond });
    const replay = await Replay.at(reader, stretch.startTick);
    try {
      for (let frame = 0; frame < frameCount; frame++) {
        await replay.playTo(stretch.startTick + Math.round(frame * ticksPerFrame));
        gif.draw(sceneOf(replay, { pet: reader.origin.pet, timeline }));
        showProgress(() => `Drawing… frame ${frame + 1} of ${frameCount}`);
        // Lets Ctrl-C be heard.
        await setImmediate();
      }
    } finally {
      await replay.close();
    }
    yield gif.finish();
  }
  return { chunks: chunks(), time: describeStretch(stretch) };
}
