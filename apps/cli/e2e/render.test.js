import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { ROOT, runTidepet, temporaryDirectory } from '@tidepet/test-support';
import { decode } from 'fast-png';
const FIXTURE = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const WAV_HEADER_BYTES = 44;
const WAV_BYTES_PER_SECOND = 48000 * 4;
let cwd;
beforeEach(() => {
    cwd = temporaryDirectory();
});
function tidepet(...args) {
    return runTidepet(args, { cwd });
}
async function render(out, ...args) {
    expect(await tidepet('render', '--out', out, ...args)).toMatchObject({ code: 0, stdout: '' });
    return readFileSync(join(cwd, out));
}
test('a file and its log give the same picture, under another codec too', async () => {
    await tidepet('import', FIXTURE, '--out', 'log', '--codec', 'msgpack');
    const fromFile = await render('file.png', FIXTURE, '--width', '320');
    expect(decode(fromFile)).toMatchObject({ width: 320, height: 180 });
    expect(fromFile.equals(await render('log.png', 'log', '--width', '320'))).toBe(true);
});
test('an SVG can be printed, and says that the demo is synthetic', async () => {
    const { stdout } = await tidepet(...'render --demo --at 9 --format svg --out -'.split(' '));
    expect(stdout).toMatch(/^<svg.*>Running a command<.*>Synthetic run<.*<\/svg>\n$/s);
    expect(stdout.match(/<circle/g).length).toBeGreaterThan(1000);
});
test('a GIF has the frames that its stretch, speed and rate ask for', async () => {
    const gif = await render('a.gif', ...'--demo --at 4 --to 8 --speed 2 --fps 5 --width 96'.split(' '));
    const bytes = gif.toString('latin1');
    expect(bytes).toMatch(/^GIF89a.*NETSCAPE2\.0/s);
    const frameHeader = '!\xf9\x04';
    expect(bytes.split(frameHeader)).toHaveLength(1 + 10);
});
test('a stretch of sound is that part of the whole', async () => {
    const whole = (await render('whole.wav', '--demo', '--to', '12')).subarray(WAV_HEADER_BYTES);
    const part = await render('part.wav', '--demo', '--at', '9', '--to', '12');
    expect(whole).toHaveLength(12 * WAV_BYTES_PER_SECOND);
    const ending = whole.subarray(9 * WAV_BYTES_PER_SECOND);
    expect(ending.some((byte) => byte !== 0)).toBe(true);
    expect(part.subarray(WAV_HEADER_BYTES).equals(ending)).toBe(true);
});
test('the sheet of forms follows the skin', async () => {
    const sheet = ['--forms', '--width', '400'];
    const skin = ['--plugin', join(ROOT, 'tools/examples/jellyfish-skin'), '--skin', 'jellyfish'];
    const whale = await render('whale.png', ...sheet);
    expect(decode(whale).width).toBe(400);
    expect(whale.equals(await render('jellyfish.png', ...sheet, ...skin))).toBe(false);
});
test('it overwrites only with --force', async () => {
    writeFileSync(join(cwd, 'a.svg'), 'mine');
    expect((await tidepet('render', '--demo', '--out', 'a.svg')).stderr).toContain('--force');
    expect(readFileSync(join(cwd, 'a.svg'), 'utf8')).toBe('mine');
    expect(String(await render('a.svg', '--demo', '--force'))).toMatch(/^<svg/);
});
test.each([
    ['--out a.png', 2, 'Give an input, --demo or --forms'],
    ['--demo --out a.jpg', 2, 'cannot render "jpg"'],
    ['--demo --out a.png --to 5', 2, '--to has no effect'],
    ['--demo --out a.png --at 1h', 2, 'outside the run'],
    ['--demo --out a.wav --at 9 --to 5', 2, '--to must come after'],
    ['--demo --out a.gif --to 80 --speed 0.1', 2, 'the most is 3,000'],
    ['missing.jsonl --out a.png', 1, 'missing.jsonl'],
])('render %s exits %i, says why and writes nothing', async (flags, code, message) => {
    const result = await tidepet('render', ...flags.split(' '));
    expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
    expect(readdirSync(cwd)).toEqual([]);
});
