import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { WorldFold } from '@tidepet/core';
import { BIRTH, CODECS, HOUR_TICKS, MINUTE_TICKS, readLog, replayed, sampleLog, SampleRun, verify, } from '@tidepet/test-support/logs';
import { createLog, createMemoryStore, logError, reopenLog, writeLog } from '../index.js';
const newLog = (store = createMemoryStore()) => ({ store, name: 'pet' });
const create = (log, codec = jsonCodec) => createLog({ ...log, codec, birth: BIRTH });
const reopen = (log) => reopenLog({ ...log, codecs: CODECS });
const turn = () => new Promise((resolve) => setTimeout(resolve));
/** A memory store that waits for `beforeAppend` on each append after the birth. */
function gatedStore(beforeAppend) {
    const store = createMemoryStore();
    const create = async (name, header) => {
        const writer = await store.create(name, header);
        const append = async (frames, position) => {
            if (position > 0)
                await beforeAppend(frames);
            await writer.append(frames, position);
        };
        return Object.assign(Object.create(writer), { append });
    };
    return { ...store, create };
}
async function framesOf({ store, name }) {
    const frames = [];
    for await (const batch of (await store.openReader(name)).read())
        frames.push(...batch);
    return frames;
}
describe.each(CODECS)('under $name', (codec) => {
    test('appends, a whole write and many reopenings all give the same log', async () => {
        const events = sampleLog(1, 400);
        const [live, whole] = [newLog(), newLog()];
        await writeLog({ ...whole, codec, events: [events] });
        let writer = await create(live, codec);
        for (let start = 1; start < events.length; start += 20) {
            await writer.append(events.slice(start, start + 20));
            await writer.close();
            writer = await reopen(live);
        }
        for (const log of [live, whole]) {
            expect((await readLog(log)).events).toEqual(events);
            const stateHash = replayed(events).stateHash();
            expect(await verify(log)).toMatchObject({ problems: [], eventCount: 401, stateHash });
        }
    });
});
describe('group commit', () => {
    test('resolves an append only once it is durable, and joins those that wait', async () => {
        const releases = [];
        const log = newLog(gatedStore(() => new Promise((release) => releases.push(release))));
        const [writer, run] = [await create(log), new SampleRun(1)];
        let resolvedCount = 0;
        const append = () => writer.append([run.spanEnded()]).then(() => resolvedCount++);
        void append();
        await turn();
        const later = Array.from({ length: 50 }, append);
        await turn();
        expect([resolvedCount, releases.length]).toEqual([0, 1]);
        releases[0]();
        await turn();
        expect([resolvedCount, releases.length]).toEqual([1, 2]);
        releases[1]();
        await Promise.all(later);
        expect(releases).toHaveLength(2);
        expect((await readLog(log)).events).toHaveLength(52);
    });
    test('makes an empty append and closing wait for what came before', async () => {
        const log = newLog(gatedStore(turn));
        const [writer, run] = [await create(log), new SampleRun(1)];
        void writer.append([run.bucket()]);
        await writer.append([]);
        expect((await readLog(log)).events).toHaveLength(2);
        void writer.append([run.bucket()]);
        await writer.close();
        expect((await readLog(log)).events).toHaveLength(3);
        await expect(writer.append([run.bucket()])).rejects.toMatchObject({ code: 'log-closed' });
    });
    test('acknowledges nothing after a failed commit, though the store works again', async () => {
        const failures = [logError('position-conflict', 'Once.')];
        const log = newLog(gatedStore(() => failures.length > 0 && Promise.reject(failures.pop())));
        const [writer, run] = [await create(log), new SampleRun(1)];
        for (const events of [[run.bucket()], [run.bucket()], []]) {
            await expect(writer.append(events)).rejects.toMatchObject({ check: 'Once.' });
        }
        await writer.close();
        expect((await readLog(log)).events).toEqual([BIRTH]);
        await (await reopen(log)).append([run.bucket()]);
        expect(await verify(log)).toMatchObject({ problems: [], eventCount: 2 });
    });
});
describe('what is appended', () => {
    test.each([
        ['out of order', 'event-order', (early) => early],
        ['a second birth', 'event-order', () => BIRTH],
        ['of an unknown type', 'unknown-event', () => ({ type: 'prompt' })],
        ['malformed', 'invalid-log-event', () => ({ type: 'end', tick: -1 })],
        ['not an object', 'invalid-log-event', () => null],
    ])('a batch with an event that is %s changes nothing', async (_, code, badEvent) => {
        const [log, run] = [newLog(), new SampleRun(2)];
        const writer = await create(log);
        const [first, second] = [[run.bucket(), ...run.take(30)], run.take(60)];
        await writer.append(first);
        const { tick } = writer;
        await expect(writer.append([...second, badEvent(first[0])])).rejects.toMatchObject({ code });
        expect(writer.tick).toBe(tick);
        await writer.append(second);
        expect((await readLog(log)).events).toEqual([BIRTH, ...first, ...second]);
        expect((await verify(log)).problems).toEqual([]);
    });
    test('fields outside the allow-list never reach the store', async () => {
        const log = newLog();
        const event = new SampleRun(1).spanEnded();
        const span = { ...event.span, command: 'private words' };
        await (await create(log)).append([{ ...event, span, prompt: 'private words' }]);
        const text = (await framesOf(log)).map(({ bytes }) => new TextDecoder().decode(bytes)).join();
        expect(text).toContain(event.span.id);
        expect(text).not.toContain('private');
    });
    test("a checkpoint from another log is dropped, and never takes the place of the log's own", async () => {
        const log = newLog();
        const foreign = replayed(sampleLog(9, 20)).checkpoint();
        await (await create(log)).append([foreign]);
        expect((await readLog(log)).checkpointTicks).toEqual([]);
    });
    test('a long batch is cut into frames of bounded size', async () => {
        const [log, run] = [newLog(), new SampleRun(1)];
        const agentIds = Array.from({ length: 25 }, (_, index) => String(index).padEnd(4000, 'x'));
        const large = Array.from({ length: 8 }, () => run.bucket()).map(({ type, bucket }) => {
            return { type, bucket: { ...bucket, agentIds } };
        });
        const events = [...Array.from({ length: 600 }, () => run.spanEnded()), ...large];
        await (await create(log)).append(events);
        for (const { bytes } of await framesOf(log)) {
            expect(bytes.length).toBeLessThanOrEqual(256 * 1024);
            expect(jsonCodec.decode(bytes).length).toBeLessThanOrEqual(256);
        }
        expect((await readLog(log)).events).toEqual([BIRTH, ...events]);
    });
});
describe('checkpoints', () => {
    async function ticksAfter(write) {
        const log = newLog();
        await write(await create(log), new SampleRun(1));
        expect((await verify(log)).problems).toEqual([]);
        return (await readLog(log)).checkpointTicks;
    }
    test('come once a minute of activity', async () => {
        const ticks = await ticksAfter((writer, run) => {
            return writer.append(Array.from({ length: 3 * 150 + 1 }, () => run.bucket()));
        });
        expect(ticks).toEqual([1, 2, 3].map((minutes) => minutes * MINUTE_TICKS + 11));
    });
    test('come once an idle hour', async () => {
        const ticks = await ticksAfter((writer) => writer.advanceTo(3.5 * HOUR_TICKS));
        expect(ticks).toEqual([1, 2, 3].map((hours) => hours * HOUR_TICKS - 1));
    });
    test('come once an hour in a run of gaps', async () => {
        const ticks = await ticksAfter((writer, run) => writer.append([run.gap(20000), run.bucket()]));
        expect(ticks).toEqual([1, 2].map((hours) => hours * HOUR_TICKS - 1));
    });
    test('are few in a silence of years', async () => {
        const ticks = await ticksAfter((writer) => writer.advanceTo(50 * 365 * 24 * HOUR_TICKS));
        expect(ticks.length).toBeGreaterThan(160);
        expect(ticks.length).toBeLessThanOrEqual(168);
    });
    test('can be the origin of a whole write', async () => {
        const run = new SampleRun(4);
        const before = [BIRTH, ...run.take(50)];
        const origin = replayed(before).checkpoint();
        const after = new SampleRun(5, origin.world.tick).take(50);
        const log = newLog();
        await writeLog({ ...log, codec: jsonCodec, events: [[origin], after] });
        expect(new WorldFold((await readLog(log)).origin).eventCount).toBe(51);
        const stateHash = replayed([...before, ...after]).stateHash();
        expect(await verify(log)).toMatchObject({ problems: [], stateHash });
    });
});
describe('creating and reopening', () => {
    test('a name that is taken is refused, and so is a second writer', async () => {
        const log = newLog();
        const writer = await create(log);
        await expect(reopen(log)).rejects.toMatchObject({ code: 'log-locked' });
        await writer.close();
        await expect(create(log)).rejects.toMatchObject({ code: 'log-exists' });
    });
    test('reopening and closing writes nothing', async () => {
        const log = newLog();
        await writeLog({ ...log, codec: jsonCodec, events: [sampleLog(1, 30)] });
        const before = await framesOf(log);
        await (await reopen(log)).close();
        expect(await framesOf(log)).toEqual(before);
    });
    test('a failed reopening lets go of the log', async () => {
        const log = newLog();
        await (await create(log)).close();
        const refusal = { code: 'codec-not-loaded' };
        await expect(reopenLog({ ...log, codecs: [] })).rejects.toMatchObject(refusal);
        expect((await reopen(log)).pet).toEqual(BIRTH.pet);
    });
    test.each([
        ['no events', { events: [] }, 'missing-origin'],
        ['no origin', { events: [sampleLog(1, 3).slice(1)] }, 'missing-origin'],
        ['a bad codec name', { codec: { ...jsonCodec, name: 'My Codec' } }, 'invalid-codec-name'],
    ])('a whole write with %s makes no log', async (_, options, code) => {
        const log = newLog();
        const writing = writeLog({ ...log, codec: jsonCodec, events: [[BIRTH]], ...options });
        await expect(writing).rejects.toMatchObject({ code });
        expect(await log.store.list()).toEqual([]);
    });
});
