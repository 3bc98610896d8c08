import { PassThrough, Writable } from 'node:stream';
import { afterEach, expect, test } from '@jest/globals';
import { sampleScene } from '@tidepet/testing';
import { firstValueFrom, take, toArray } from 'rxjs';
import { colourModeOf, openTerminalPlayer } from './index.js';
let player;
afterEach(() => player?.close());
/** The terminal takes no more output while `isStalled`, until `release` is called. */
function open() {
    const terminal = { writes: [], modes: [], isStalled: false, release: () => undefined };
    const input = Object.assign(new PassThrough(), {
        setRawMode: (isRaw) => terminal.modes.push(isRaw),
    });
    const output = new Writable({
        highWaterMark: 1000,
        write(chunk, _, done) {
            terminal.writes.push(String(chunk));
            if (terminal.isStalled)
                terminal.release = done;
            else
                done();
        },
    });
    player = openTerminalPlayer({ input, output, colour: 'none' });
    return Object.assign(terminal, { input, output });
}
test('keys become commands, and other keys are ignored', async () => {
    const { input } = open();
    const commands = firstValueFrom(player.commands$.pipe(take(5), toArray()));
    input.write(' z\x1b[D\x1b[A+\x03');
    expect(await commands).toEqual([
        { type: 'pause' },
        { type: 'seek', seconds: -5 },
        { type: 'seek', seconds: 60 },
        { type: 'faster' },
        { type: 'quit' },
    ]);
});
test('it quits when the keyboard goes away', async () => {
    open().input.end();
    expect(await firstValueFrom(player.commands$)).toEqual({ type: 'quit' });
});
test('it writes only the lines that change', () => {
    const { writes } = open();
    const scene = sampleScene('code');
    player.draw(scene);
    writes.length = 0;
    player.draw(scene);
    player.draw({ ...scene, caption: 'Changed' });
    expect(writes).toHaveLength(1);
    expect(writes[0]).toContain('Changed');
    expect(writes[0]).not.toMatch(/[⠁-⣿]/);
});
test('a stalled terminal is sent only the latest scene', () => {
    const terminal = open();
    terminal.isStalled = true;
    for (const caption of ['First', 'Second', 'Third']) {
        player.draw({ ...sampleScene('code'), caption });
    }
    terminal.release();
    expect(terminal.writes.join('').match(/First|Second|Third/g)).toEqual(['First', 'Third']);
});
test('closing gives the terminal back once, and leaves no listener', () => {
    const listenerCount = process.listenerCount('SIGTERM');
    const { writes, modes } = open();
    player.close();
    player.close();
    expect(modes).toEqual([true, false]);
    expect(writes.filter((text) => text.includes('\x1b[?1049l'))).toEqual([writes.at(-1)]);
    expect(process.listenerCount('SIGTERM')).toBe(listenerCount);
});
test.each([
    [true, {}, '256'],
    [true, { COLORTERM: 'truecolor' }, 'truecolor'],
    [true, { NO_COLOR: '1' }, 'none'],
    [true, { NO_COLOR: '' }, '256'],
    [true, { TERM: 'dumb' }, 'none'],
    [true, { FORCE_COLOR: '0' }, 'none'],
    [false, {}, 'none'],
    [false, { FORCE_COLOR: '3' }, 'truecolor'],
])('a terminal (%p) with %j has the colours: %s', (isTTY, env, mode) => {
    expect(colourModeOf({ isTTY }, env)).toBe(mode);
});
