import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import { Subscription } from 'rxjs';
import { createPet, Replay, VirtualClock } from '../index.js';
const source = {
    name: 'steps',
    recognises: (record) => typeof record === 'object' && record !== null && 'step' in record,
    createReader: (sink) => ({
        read(record) {
            const { step } = record;
            if (step === 'run')
                sink.start({ channel: 'code', toolName: 'Bash' });
            if (step === 'interrupt')
                sink.endOpen();
            return step !== undefined;
        },
    }),
};
async function start(options = {}) {
    const clock = new VirtualClock({ epochMs: 1700000000000 });
    const store = options.store ?? createMemoryStore();
    const pet = await createPet({ sources: [source], store, codec: jsonCodec, clock, ...options });
    const warnings = [];
    pet.warnings$.subscribe((warning) => warnings.push(warning.code));
    return { pet, clock, store, warnings };
}
test('a silent tool stays work, an interrupt ends in no signal, and replay shows the same', async () => {
    const { pet, clock, store, warnings } = await start();
    const shown = [];
    pet.frames$.subscribe((frame) => shown.push(frame));
    await pet.ingest('{"step":"run"}');
    for (let seconds = 0; seconds < 100; seconds += 10) {
        await clock.advance(10000);
        expect(pet.scene.caption).toBe('Running a command');
    }
    await pet.touch('food', 0.2, -0.5);
    await pet.ingest({ step: 'interrupt' });
    await clock.advance(3000);
    expect(pet.scene.caption).toBe('No signal');
    await pet.close();
    const replayed = [];
    const replay = await Replay.at(await openLog({ store, name: 'pet', codecs: [jsonCodec] }), 0);
    await replay.playTo(shown.length, (frame) => replayed.push(frame));
    expect(shown.length).toBeGreaterThan(3000);
    expect(shown.some((frame) => frame.food)).toBe(true);
    expect(replayed).toEqual(shown);
    expect(warnings).toEqual([]);
    expect(clock.pendingTimers).toBe(0);
});
test('it seeks back, and returns to the live edge', async () => {
    const { pet, clock } = await start();
    await pet.ingest({ step: 'run' });
    await clock.advance(2000);
    await pet.ingest({ step: 'interrupt' });
    await clock.advance(4000);
    await pet.seek(30);
    expect(pet.scene).toMatchObject({ caption: 'Running a command', playback: { isLive: false } });
    await pet.goLive();
    expect(pet.scene).toMatchObject({ caption: 'No signal', playback: { isLive: true } });
    await pet.close();
});
test('events$ gives the whole log, and completes on closing', async () => {
    const { pet } = await start();
    const types = [];
    const ended = pet.events$.forEach((event) => types.push(event.type));
    expect(await pet.ingest('some chatter')).toBe(false);
    expect(await pet.ingest({ step: 'run' })).toBe(true);
    await pet.close();
    await ended;
    expect(types).toEqual(['birth', 'span-started', 'span-ended', 'bucket', 'end']);
});
test('a throwing output is detached, a slow one drops frames, and the log goes on', async () => {
    let slowDraws = 0;
    const renderers = [
        { draw: () => Promise.reject(new Error('broken')) },
        { draw: () => new Promise(() => slowDraws++) },
    ];
    const { pet, clock, warnings } = await start({ renderers });
    await pet.ingest({ step: 'run' });
    await clock.advance(2000);
    expect(warnings).toEqual(['output-detached']);
    expect(slowDraws).toBe(1);
    expect(pet.summary().toolCalls).toBe(1);
    await pet.close();
});
test('plugins are torn down in reverse order', async () => {
    const closed = [];
    const plugins = ['first', 'second'].map((name) => {
        return {
            name,
            apiVersion: 1,
            connect: () => new Subscription(() => closed.push(name)),
        };
    });
    const { pet } = await start({ plugins });
    await pet.close();
    await pet.close();
    expect(closed).toEqual(['second', 'first']);
});
test('a second pet of the same name resumes its log', async () => {
    const first = await start();
    await first.pet.ingest({ step: 'run' });
    await first.pet.close();
    const { pet, clock } = await start({ store: first.store });
    await pet.ingest({ step: 'run' });
    await clock.advance(1000);
    expect(pet.summary().toolCalls).toBe(2);
    await pet.close();
});
