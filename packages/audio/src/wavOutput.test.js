import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { describeNeeding, readSharedJson, sharedPath } from '@tidepet/test-support';
import { audioContract } from '@tidepet/testing';
import { createWavOutput } from './index.js';
const NOTE = { id: 'a', start: 1, duration: 0.5, frequency: 440, gain: 0.5, pan: 0, kind: 'tone' };
function record(options = {}) {
    const parts = [];
    const write = (bytes, offset) => parts.push({ bytes, offset });
    const output = createWavOutput({ write, ...options });
    const file = () => Buffer.concat(parts.toSorted((a, b) => a.offset - b.offset).map(({ bytes }) => bytes));
    const side = (data, offset) => Array.from({ length: data.length / 4 }, (_, at) => data.readInt16LE(at * 4 + offset) / 32767);
    const heard = () => ({ left: side(file().subarray(44), 0), right: side(file().subarray(44), 2) });
    return { output, file, heard };
}
describe('a WAV file', () => {
    for (const { name, run } of audioContract(record))
        test(name, run);
    test('starts part-way through a voice that began before it', () => {
        const [whole, part] = [1, 1.25].map((startSeconds) => {
            const { output, heard } = record({ startSeconds });
            output.play([NOTE], 1);
            output.play([], 3);
            output.close();
            return heard().left;
        });
        expect(whole).toHaveLength(96000);
        expect(part.join()).toBe(whole.slice(12000).join());
    });
    test.each([7999, 96001, 44100.5, NaN])('refuses a rate of %p', (sampleRateHz) => {
        expect(() => record({ sampleRateHz })).toThrow(/sample rate/);
    });
});
describe('the contract', () => {
    test.each([
        ['silence', /backlog/],
        ['setVolume', /volume/],
    ])('fails an output that ignores %s', async (method, title) => {
        const open = () => {
            const { output, heard } = record();
            return { heard, output: { ...output, [method]: () => undefined } };
        };
        const cases = audioContract(open).filter(({ name }) => title.test(name));
        expect(cases.length).toBeGreaterThan(1);
        for (const { run } of cases)
            await expect(run()).rejects.toThrow();
    });
});
describeNeeding(['sox'], 'sox', () => {
    test('reads the same samples from the file', () => {
        const { output, file } = record({ sampleRateHz: 22050 });
        output.play([NOTE], 2);
        output.close();
        const args = '-D -t wav - -t raw -e signed -b 16 -L -c 2 -r 22050 -'.split(' ');
        const samples = execFileSync('sox', args, { input: file() });
        expect(samples).toHaveLength(22050 * 4);
        expect(samples.equals(file().subarray(44))).toBe(true);
    });
});
describeNeeding(['../shared'], 'the reference sound', () => {
    test('is in the file, to 16 bits, in blocks of any size', () => {
        const files = readdirSync(sharedPath('reference/pcm'));
        expect(files).not.toHaveLength(0);
        for (const file of files) {
            const { voices, startSample, length, sampleRate, left } = readSharedJson(`reference/pcm/${file}`);
            for (const block of [37, length]) {
                const startSeconds = startSample / sampleRate;
                const { output, heard } = record({ sampleRateHz: sampleRate, startSeconds });
                output.play(voices, startSeconds);
                for (let done = block; done < length + block; done += block) {
                    output.play([], (startSample + Math.min(done, length)) / sampleRate);
                }
                output.close();
                const errors = heard().left.map((sample, index) => Math.abs(sample - left[index]));
                expect(errors).toHaveLength(length);
                expect(Math.max(...errors)).toBeLessThan(2e-5);
            }
        }
    });
});
