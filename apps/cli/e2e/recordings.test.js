import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { encodePetJSONL, gapBucket, MAX_RECORDING_TOUCHES, PetWorld, touchEvent, } from '@tidepet/core';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { writeLogAtomically } from '@tidepet/store-file';
import { describeNeeding, readSharedJson, ROOT, runTidepet, sharedPath, temporaryDirectory, } from '@tidepet/test-support';
const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const BODY = [[0.1, -0.2]];
const TAPE = [0, 1, 2, 3].map((sequence) => {
    return { ...gapBucket(sequence), activity: 1 / 3, observed: 1, agentIds: ['鯨\ud800'] };
});
let cwd;
beforeEach(() => {
    cwd = temporaryDirectory();
});
const tidepet = (...args) => runTidepet(args, { cwd });
const exportAs = (input, format, out) => tidepet('export', input, '--format', format, '--out', out);
const read = (name) => readFileSync(join(cwd, name), 'utf8');
const write = (name, text) => writeFileSync(join(cwd, name), text);
const verification = async (input) => JSON.parse((await tidepet('verify', input, '--json')).stdout);
/** Saved at tick 30, with part of a tick in its accumulator. */
function savedWorld() {
    const world = new PetWorld(BODY, TAPE);
    world.interact('food', 0.5, 0.5);
    world.step(1.01);
    return world;
}
function writeEdited(changes) {
    const recording = savedWorld().recording();
    Object.assign(recording.checkpoint, changes);
    write('edited.json', JSON.stringify(recording));
}
test('a log has one state hash under every codec and in every format', async () => {
    await tidepet('import', AGENT_OUTPUT, '--out', 'log');
    const { stateHash } = await verification('log');
    expect(stateHash).toMatch(/^[0-9a-f]{16}$/);
    await tidepet('convert', 'log', '--codec', 'msgpack', '--out', 'converted');
    const formats = ['json-v1', 'json-v2', 'protobuf', 'msgpack', 'tape'];
    for (const format of formats)
        await exportAs('converted', format, format);
    for (const input of ['converted', ...formats]) {
        expect([input, await verification(input)]).toMatchObject([input, { ok: true, stateHash }]);
    }
});
test('a recording comes back byte for byte from protobuf and MessagePack', async () => {
    write('given.json', JSON.stringify(savedWorld().recording()));
    await exportAs('given.json', 'protobuf', 'second');
    await exportAs('second', 'msgpack', 'third');
    expect((await exportAs('third', 'json-v1', '-')).stdout).toBe(read('given.json'));
});
describe('export', () => {
    test('says why a later segment has no version 1 form, and leaves no file', async () => {
        write('later.json', JSON.stringify(savedWorld().prepareSegment().recording));
        const { code, stderr } = await exportAs('later.json', 'json-v1', 'out.json');
        expect(code).toBe(1);
        expect(stderr).toMatch(/does not start at tick 0.*\n.*file later.json, tick 30/);
        expect(readdirSync(cwd)).toEqual(['later.json']);
    });
    test('overwrites only with --force, and lists the formats for a wrong one', async () => {
        write('out', 'mine');
        expect(await exportAs(AGENT_OUTPUT, 'tape', 'out')).toMatchObject({ code: 1 });
        expect(read('out')).toBe('mine');
        await tidepet('export', AGENT_OUTPUT, '--format', 'tape', '--out', 'out', '--force');
        expect(read('out')).toContain('"sequence":0');
        const { code, stderr } = await exportAs(AGENT_OUTPUT, 'xml', 'other');
        expect([code, stderr]).toEqual([2, expect.stringContaining('json-v1, json-v2')]);
    });
    test('numbers the segments of a long log, and each verifies alone', async () => {
        const pet = {
            expressionVersion: 2,
            wild: false,
            format: 'tape',
            timing: 'recorded',
            labels: {},
        };
        const touches = Array.from({ length: MAX_RECORDING_TOUCHES + 1 }, (_, index) => {
            return touchEvent({ timeMs: index, kind: 'food', x: 0, y: 0 });
        });
        const events = [[{ type: 'birth', pet }], touches];
        await writeLogAtomically({ path: join(cwd, 'log'), codec: protobufCodec, events });
        const { stdout } = await exportAs('log', 'json-v2', 'run.json');
        expect(stdout).toBe('run.001.json\nrun.002.json\n');
        const names = stdout.trim().split('\n');
        expect(names.flatMap((name) => JSON.parse(read(name)).interactions)).toHaveLength(touches.length);
        for (const name of names)
            expect(await verification(name)).toMatchObject({ ok: true });
    });
});
describe('a bad checkpoint', () => {
    test('with an edited position fails verify at its tick, and export mends it', async () => {
        writeEdited({ x: 0.9 });
        const { code, stderr } = await tidepet('verify', 'edited.json');
        expect([code, stderr]).toEqual([1, expect.stringContaining('At tick 30, x is not')]);
        await exportAs('edited.json', 'json-v1', 'mended.json');
        expect(JSON.parse(read('mended.json')).checkpoint.x).toBe(savedWorld().checkpoint().x);
    });
    test('of another recording fails verify, and plays with a warning', async () => {
        writeEdited({ history: 1 });
        expect((await verification('edited.json')).problems).toMatchObject([
            { code: 'mismatch-history', place: { file: 'edited.json', tick: 30 } },
        ]);
        const { code, stderr } = await tidepet('play', 'edited.json', '--still');
        expect(code).toBe(0);
        expect(stderr).toContain('warning: Pet checkpoint does not match its recording.');
    });
});
test('a tape that is cut short fails verify', async () => {
    write('cut.jsonl', encodePetJSONL(TAPE).slice(0, -20));
    expect(await verification('cut.jsonl')).toMatchObject({
        ok: false,
        problems: [{ code: 'cut-off-input' }],
    });
});
describeNeeding(['../shared'], 'a reference recording', () => {
    const kept = ({ tape, interactions, start, checkpoint }) => {
        return { tape, interactions, start, playhead: checkpoint?.tick };
    };
    test.each(Object.keys(readSharedJson('reference/recordings/index.json')))('%s keeps its tape, touches, start and playhead through a log', async (name) => {
        const path = `reference/recordings/${name}.json`;
        const given = readSharedJson(path);
        await tidepet('import', sharedPath(path), '--out', 'log');
        const { stdout } = await exportAs('log', `json-v${given.petReplayVersion}`, '-');
        expect(kept(JSON.parse(stdout))).toEqual(kept(given));
    });
});
