import { check, checkEqual } from '../contract.js';
import { checkFrames, frameAt, readAll, sampleFrames } from './rig.js';
async function checkSearch(reader, frames, tick, before) {
    const position = frames.findLastIndex((frame, index) => {
        return frame.kind === 'checkpoint' && frame.tick <= tick && index < (before ?? Infinity);
    });
    const found = await reader.findCheckpoint(tick, before);
    checkEqual(found?.position ?? -1, position, `the checkpoint for tick ${tick} before ${before}`);
    if (found)
        checkFrames([found], frames.slice(position, position + 1), position);
}
/** Follows a log until it has seen `count` frames. */
async function follow(reader, count, from = 0) {
    const frames = [];
    for await (const batch of reader.read({ fromPosition: from, follow: true })) {
        frames.push(...batch);
        if (frames.length >= count)
            break;
    }
    return frames;
}
/** Lets a follower reach the end of its log, and then stops it. */
async function checkStops(batches, stop) {
    const iterator = batches[Symbol.asyncIterator]();
    check(!(await iterator.next()).done, 'a follower must first give the frames that are there');
    const waiting = iterator.next();
    await new Promise((resolve) => setTimeout(resolve, 20));
    await stop();
    check((await waiting).done, 'a follower that is stopped must end');
}
export const READ_CASES = [
    {
        name: 'reads from any position, and nothing from the end',
        async run(rig) {
            const frames = sampleFrames(300);
            await (await rig.createWith(frames)).close();
            const reader = await rig.openReader();
            for (const fromPosition of [299, 0, 1, 4, 137, 256, 300]) {
                const found = await readAll(reader, { fromPosition });
                checkFrames(found, frames.slice(fromPosition), fromPosition);
            }
        },
    },
    {
        name: 'shows an open reader what was appended since',
        async run(rig) {
            const frames = sampleFrames(10);
            const writer = await rig.createWith(frames.slice(0, 3));
            const reader = await rig.openReader();
            checkFrames(await readAll(reader), frames.slice(0, 3));
            await checkSearch(reader, frames.slice(0, 3), 1000);
            await writer.append(frames.slice(3), 3);
            checkFrames(await readAll(reader), frames);
            await checkSearch(reader, frames, 1000);
        },
    },
    {
        name: 'finds the last checkpoint at or before a tick, and before a position',
        async run(rig) {
            const frames = [...sampleFrames(60), frameAt(590, 'checkpoint'), frameAt(600)];
            await (await rig.createWith(frames)).close();
            const reader = await rig.openReader();
            for (const tick of [0, 39, 40, 41, 289, 290, 589, 590, Number.MAX_SAFE_INTEGER]) {
                await checkSearch(reader, frames, tick);
            }
            for (const before of [0, 4, 5, 30, 59, 60, 61]) {
                await checkSearch(reader, frames, 590, before);
                await checkSearch(reader, frames, 200, before);
            }
        },
    },
    {
        name: 'finds a checkpoint that is the first frame',
        async run(rig) {
            const frames = [frameAt(500, 'checkpoint'), frameAt(510)];
            await rig.createWith(frames);
            const reader = await rig.openReader();
            for (const tick of [499, 500, 510])
                await checkSearch(reader, frames, tick);
        },
    },
    {
        name: 'gives each follower every frame once, across a change of writer',
        async run(rig) {
            const frames = sampleFrames(40);
            let writer = await rig.createWith(frames.slice(0, 5));
            const reader = await rig.openReader();
            const following = Promise.all([follow(reader, 40), follow(reader, 35, 5)]);
            const writing = async () => {
                for (let start = 5; start < frames.length; start += 5) {
                    if (start === 20)
                        writer = await writer.close().then(() => rig.openWriter());
                    await writer.append(frames.slice(start, start + 5), start);
                }
            };
            const [[all, later]] = await Promise.all([following, writing()]);
            checkFrames(all, frames);
            checkFrames(later, frames.slice(5), 5);
        },
    },
    {
        name: 'ends a waiting follower when its signal aborts',
        async run(rig) {
            await rig.createWith([frameAt(0)]);
            const reader = await rig.openReader();
            const stopper = new AbortController();
            const options = { follow: true, signal: stopper.signal };
            await checkStops(reader.read(options), () => stopper.abort());
            checkEqual(await readAll(reader, options), [], 'a read that starts aborted');
        },
    },
    {
        name: 'ends a waiting follower when its reader closes',
        async run(rig) {
            await rig.createWith([frameAt(0)]);
            const reader = await rig.openReader();
            await checkStops(reader.read({ follow: true }), () => reader.close());
        },
    },
];
