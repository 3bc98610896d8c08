import { PassThrough, Writable } from 'node:stream';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { TICKS_PER_SECOND } from '@tidepet/core';
import { createMemoryStore, openLog, writeLog } from '@tidepet/log';
import { openTerminalPlayer } from '@tidepet/render-terminal/node';
import { Replay, sceneOf, Survey } from '@tidepet/runtime';
import { medianMs } from '../harness/timing.js';
import { busyLog, HOUR_MS } from '../workload/busy.js';
const FRAMES = 30 * TICKS_PER_SECOND;
async function busyScenes() {
    const log = { store: createMemoryStore(), name: 'busy' };
    await writeLog({ ...log, codec: protobufCodec, events: [[...busyLog(HOUR_MS)]] });
    const reader = await openLog({ ...log, codecs: [protobufCodec] });
    const survey = new Survey(reader);
    await survey.catchUp();
    const setting = { pet: reader.origin.pet, timeline: survey.timeline() };
    const replay = await Replay.at(reader, 0);
    const scenes = [];
    while (scenes.length < FRAMES) {
        await replay.playTo(replay.tick + 1);
        scenes.push(sceneOf(replay, setting));
    }
    await replay.close();
    return scenes;
}
async function measureSize(scenes, columns, rows) {
    let writtenBytes = 0;
    const sink = new Writable({
        write(chunk, _, done) {
            writtenBytes += chunk.length;
            done();
        },
    });
    const output = Object.assign(sink, { columns, rows });
    const player = openTerminalPlayer({ input: new PassThrough(), output, colour: 'truecolor' });
    const elapsedMs = await medianMs(() => {
        writtenBytes = 0;
        for (const scene of scenes)
            player.draw(scene);
    });
    player.close();
    return {
        name: `A terminal frame of a busy hour, ${columns} by ${rows} in full colour`,
        value: elapsedMs / FRAMES,
        unit: 'ms',
        note: `${(writtenBytes / FRAMES / 1000).toFixed(1)} KB written`,
    };
}
export async function measure() {
    const scenes = await busyScenes();
    return [await measureSize(scenes, 80, 24), await measureSize(scenes, 200, 60)];
}
