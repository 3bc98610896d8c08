import { tickToMs } from '@tidepet/core';
import type { ImageOptions, ImageScene } from '@tidepet/render-image';
import { Replay, sceneOf } from '@tidepet/runtime';
import { formatClock } from '@tidepet/projections';
import { previewTick } from '../play/previewTick.js';
import { tickWithin } from './stretch.js';
import type { Rendering, Subject } from './subject.js';

type Draw = (scene: ImageScene, look: ImageOptions) => string | Uint8Array;

export function renderStill({ reader, timeline, options, look }: Subject, draw: Draw): Rendering {
  const tick = options.at === undefined ? previewTick(timeline) : tickWithin(timeline, options.at);
  async function* chunks(): AsyncGenerator<string | Uint8Array> {
    const replay = await Replay.at(reader, tick);
    const scene = sceneOf(replay, { pet: reader.origin.pet, timeline });
    await replay.close();
    yield draw(scene, look);
  }
  return { chunks: chunks(), time: formatClock(tickToMs(tick)) };
}
