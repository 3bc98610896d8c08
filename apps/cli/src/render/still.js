import { tickToMs } from '@tidepet/core';
import { formatClock, Replay, sceneOf } from '@tidepet/runtime';
import { previewTick } from '../play/previewTick.js';
import { tickWithin } from './stretch.js';
export function renderStill({ reader, timeline, options, look }, draw) {
    const tick = options.at === undefined ? previewTick(timeline) : tickWithin(timeline, options.at);
    async function* chunks() {
        const replay = await Replay.at(reader, tick);
        const scene = sceneOf(replay, { pet: reader.origin.pet, timeline });
        await replay.close();
        yield draw(scene, look);
    }
    return { chunks: chunks(), time: formatClock(tickToMs(tick)) };
}
