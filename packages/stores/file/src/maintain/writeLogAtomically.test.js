import { cpSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync, } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { openLog, reopenLog } from '@tidepet/log';
import { temporaryDirectory } from '@tidepet/test-support';
import { CODECS, logAt, readLog, sampleLog, snapshot, verify } from '@tidepet/test-support/logs';
import { writeLogAtomically } from '../index.js';
const [OLD, NEW] = [sampleLog(1, 20), sampleLog(2, 600)];
const newPath = () => join(temporaryDirectory(), 'pet');
const eventsAt = (path) => readLog(logAt(path)).then(({ events }) => events, ({ code }) => code);
function write(path, events, options = {}) {
    return writeLogAtomically({ path, codec: jsonCodec, events, segmentBytes: 9000, ...options });
}
async function* pausing(action) {
    yield NEW.slice(0, -1);
    await action();
    yield NEW.slice(-1);
}
describe.each([
    ['a new path', 'log-not-found', () => undefined],
    ['an empty folder', expect.stringMatching(/^log-(empty|not-found)$/), (path) => mkdirSync(path)],
    ['an older log', OLD, (path) => write(path, [OLD])],
])('over %s', (_, before, prepare) => {
    test('the new log shows only once it is whole', async () => {
        const path = newPath();
        await prepare(path);
        const look = async () => {
            expect(await eventsAt(path)).toEqual(before);
            expect(await logAt(path).store.list()).toEqual(before === OLD ? ['pet'] : []);
        };
        await write(path, pausing(look), { replace: true });
        expect(await eventsAt(path)).toEqual(NEW);
        expect(readdirSync(dirname(path))).toEqual(['pet']);
    });
    test('a failure leaves all as it was', async () => {
        const path = newPath();
        await prepare(path);
        const listing = () => readdirSync(dirname(path), { recursive: true }).sort();
        const names = listing();
        const failing = pausing(() => Promise.reject(new Error('bad input')));
        await expect(write(path, failing, { replace: true })).rejects.toThrow('bad input');
        expect(listing()).toEqual(names);
        expect(await eventsAt(path)).toEqual(before);
    });
    test('an abort publishes nothing, even if the input then ends', async () => {
        const [path, controller] = [newPath(), new AbortController()];
        await prepare(path);
        function* cutShort() {
            yield OLD.slice(0, 2);
            controller.abort(new Error('interrupted'));
        }
        const options = { replace: true, signal: controller.signal };
        await expect(write(path, cutShort(), options)).rejects.toThrow('interrupted');
        expect(await eventsAt(path)).toEqual(before);
    });
    test('the next attempt clears what a killed one left', async () => {
        const [path, frozen] = [newPath(), newPath()];
        await prepare(path);
        const freeze = () => cpSync(dirname(path), dirname(frozen), { recursive: true });
        await write(path, pausing(freeze), { replace: true, segmentBytes: undefined });
        expect(await eventsAt(frozen)).toEqual(before);
        await write(frozen, [NEW], { replace: before === OLD });
        expect(await eventsAt(frozen)).toEqual(NEW);
        expect(readdirSync(dirname(frozen))).toEqual(['pet']);
    });
    test('a second writer is refused, and spoils nothing', async () => {
        const path = newPath();
        await prepare(path);
        const refusal = { code: 'log-locked', place: { log: expect.stringMatching(/pet$/) } };
        const intrude = () => expect(write(path, [OLD], { replace: true })).rejects.toMatchObject(refusal);
        await write(path, pausing(intrude), { replace: true });
        expect(await eventsAt(path)).toEqual(NEW);
    });
});
test('replaces a log only when asked, and never one that is being written', async () => {
    const path = newPath();
    await write(path, [OLD]);
    await expect(write(path, [NEW])).rejects.toMatchObject({ code: 'log-exists' });
    const writer = await reopenLog({ ...logAt(path), codecs: CODECS });
    await expect(write(path, [NEW], { replace: true })).rejects.toMatchObject({ code: 'log-locked' });
    await writer.close();
    expect(await eventsAt(path)).toEqual(OLD);
});
test('never replaces anything but a log', async () => {
    const folder = temporaryDirectory();
    writeFileSync(join(folder, 'notes.txt'), 'mine');
    const before = snapshot(folder);
    for (const path of [folder, join(folder, 'notes.txt'), join(folder, 'notes.txt', 'pet')]) {
        await expect(write(path, [NEW], { replace: true })).rejects.toMatchObject({
            code: 'not-a-log',
        });
    }
    expect(snapshot(folder)).toEqual(before);
});
test("converts a log in place through a link, and keeps the user's files in it", async () => {
    const [path, link] = [newPath(), newPath()];
    await write(path, [NEW]);
    writeFileSync(join(path, 'notes.txt'), 'mine');
    symlinkSync(path, link);
    const before = await verify(logAt(path));
    const reader = await openLog({ ...logAt(link), codecs: CODECS });
    async function* events() {
        for await (const batch of reader.read())
            yield batch.events;
    }
    await write(link, events(), { codec: protobufCodec, replace: true });
    expect(await verify(logAt(path), [protobufCodec])).toEqual(before);
    expect(readFileSync(join(path, 'notes.txt'), 'utf8')).toBe('mine');
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
});
test('makes missing parents, and keeps an empty folder itself', async () => {
    const [deep, empty] = [join(newPath(), 'a', 'b'), temporaryDirectory()];
    const { ino } = statSync(empty);
    for (const path of [deep, empty]) {
        await write(path, [OLD]);
        expect(await eventsAt(path)).toEqual(OLD);
    }
    expect(statSync(empty).ino).toBe(ino);
});
