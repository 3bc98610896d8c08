import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { PetError } from '@tidepet/core';
import { createLog, reopenLog } from '@tidepet/log';
import { BIRTH, MINUTE_TICKS, readLog, SampleRun, verify } from '@tidepet/test-support/logs';
import { FaultyDisk } from '@tidepet/testing';
import { createFileStore } from './index.js';
const FOLDER = '/pet';
const logOn = (disk) => ({
    store: createFileStore({ directory: '/', disk, segmentBytes: 1 }),
    name: 'pet',
});
/** Two segments, the last open or sealed. Each append is one block. */
async function smallLog(isClosed) {
    const [disk, run] = [new FaultyDisk().mount(), new SampleRun(1)];
    const writer = await createLog({ ...logOn(disk), codec: protobufCodec, birth: BIRTH });
    const events = [BIRTH];
    for (const pauseTicks of [0, 0, MINUTE_TICKS, 0]) {
        run.tick += pauseTicks;
        const batch = [run.bucket(), run.spanEnded()];
        events.push(...batch);
        await writer.append(batch);
    }
    await (isClosed ? writer.close() : new Promise((resolve) => setTimeout(resolve)));
    const names = (await disk.list(FOLDER)).filter((name) => name !== 'tidepet.lock').sort();
    const read = async (name) => ({ name, bytes: await disk.read(`${FOLDER}/${name}`) });
    return { events, files: await Promise.all(names.map(read)) };
}
async function logOf(files) {
    const disk = new FaultyDisk().mount();
    await disk.createDirectory(FOLDER);
    for (const { name, bytes } of files)
        await (await disk.createFile(`${FOLDER}/${name}`)).append(bytes);
    return logOn(disk);
}
async function firstProblem(log) {
    const problem = await verify(log).then(({ problems }) => problems[0], (error) => error);
    if (problem === undefined || problem instanceof PetError)
        return problem;
    throw problem;
}
describe.each([
    ['open', false],
    ['sealed', true],
])('a small log whose last segment is %s', (_, isClosed) => {
    let events, files;
    beforeAll(async () => {
        ({ events, files } = await smallLog(isClosed));
        expect(files.map(({ name }) => name.split('.')[1])).toEqual(['seg', isClosed ? 'seg' : 'open']);
    });
    test('opens, and takes more events, at every truncation of that segment', async () => {
        const [first, { name, bytes }] = files;
        const more = new SampleRun(2, 2 * MINUTE_TICKS).bucket();
        let [keptCount, quietCount] = [5, 0];
        for (let length = 0; length <= bytes.length; length++) {
            const log = await logOf([first, { name, bytes: bytes.subarray(0, length) }]);
            const found = await readLog(log);
            keptCount = Math.max(keptCount, found.events.length);
            expect(isDeepStrictEqual(found.events, events.slice(0, keptCount))).toBe(true);
            if (found.notices.length === 0)
                quietCount++;
            const writer = await reopenLog({ ...log, codecs: [protobufCodec] });
            await writer.append([more]);
            expect(await verify(log)).toMatchObject({ problems: [], eventCount: keptCount + 1 });
        }
        expect(keptCount).toBe(events.length);
        // Only a cut between two appends leaves nothing to notice.
        expect(quietCount).toBe(isClosed ? 1 : 3);
    });
    test('reports every truncation of an earlier segment', async () => {
        const [{ name, bytes }, last] = files;
        for (let length = 0; length < bytes.length; length++) {
            const problem = await firstProblem(await logOf([{ name, bytes: bytes.subarray(0, length) }, last]));
            expect([problem?.code, problem?.place.segment]).toEqual(['segment-damaged', name]);
        }
    });
    test('reports every flipped byte, by its segment and an offset at or before it', async () => {
        for (const [index, { name, bytes }] of files.entries()) {
            for (let offset = 0; offset < bytes.length; offset++) {
                const mask = offset % 3 === 0 ? 0xff : 1 << (offset % 8);
                const flipped = { name, bytes: bytes.with(offset, bytes[offset] ^ mask) };
                const problem = await firstProblem(await logOf(files.with(index, flipped)));
                const found = [offset, problem?.place.segment, problem?.place.offset <= offset];
                expect(found).toEqual([offset, basename(name), true]);
            }
        }
    });
});
test('a log of one segment opens at every truncation after its birth, and is empty before', async () => {
    const disk = new FaultyDisk().mount();
    const writer = await createLog({ ...logOn(disk), codec: protobufCodec, birth: BIRTH });
    const name = '000000000000-000000000000.open';
    const birthBytes = (await disk.read(`${FOLDER}/${name}`)).length;
    await writer.append([new SampleRun(1).bucket()]);
    const bytes = await disk.read(`${FOLDER}/${name}`);
    for (let length = 0; length < bytes.length; length++) {
        const log = await logOf([{ name, bytes: bytes.subarray(0, length) }]);
        if (length < birthBytes) {
            await expect(readLog(log)).rejects.toMatchObject({ code: 'log-empty' });
            await createLog({ ...log, codec: protobufCodec, birth: BIRTH });
        }
        expect((await readLog(log)).events).toEqual([BIRTH]);
    }
});
