import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { describeNeeding, findProgram, ROOT } from '@tidepet/test-support';
import { audioContract } from '@tidepet/testing';
import { build } from 'esbuild';
import { chromium } from 'playwright-core';
const FLAGS = '--disable-gpu --disable-quic --no-first-run --disable-background-networking ' +
    '--disable-component-update --disable-sync';
/** An offline context is the real audio graph, on a clock that the test moves. */
const PAGE_SCRIPT = `
  import { audioContract } from '@tidepet/testing';
  import { createWebAudioOutput } from './index.ts';

  function open() {
    const context = new OfflineAudioContext(2, 48000, 48000);
    let [elapsed, rendering] = [0];
    const run = () => (rendering ? context.resume() : (rendering = context.startRendering()));
    return {
      output: createWebAudioOutput({ context }),
      async wait(seconds) {
        const paused = context.suspend((elapsed += seconds));
        run();
        await paused;
      },
      async heard() {
        run();
        const buffer = await rendering;
        return { left: buffer.getChannelData(0), right: buffer.getChannelData(1) };
      },
    };
  }
  Object.assign(globalThis, { open, createWebAudioOutput, cases: audioContract(open) });
`;
describeNeeding(['chromium'], 'Web Audio in Chromium', () => {
    let browser, page;
    beforeAll(async () => {
        const stdin = { contents: PAGE_SCRIPT, resolveDir: join(ROOT, 'packages/audio/src/browser') };
        const { outputFiles } = await build({ stdin, bundle: true, write: false });
        browser = await chromium.launch({
            executablePath: findProgram('chromium'),
            args: FLAGS.split(' '),
        });
        page = await browser.newPage();
        await page.addScriptTag({ content: outputFiles[0].text });
    });
    afterAll(() => browser?.close());
    for (const [index, { name }] of audioContract(() => undefined).entries()) {
        test(name, () => page.evaluate((index) => globalThis.cases[index].run(), index));
    }
    test('keeps only the newest sound while the device is held up', async () => {
        const audibleSeconds = await page.evaluate(async () => {
            const { output, heard } = globalThis.open();
            const note = {
                id: 'a',
                start: 0,
                duration: 9,
                frequency: 440,
                gain: 1,
                pan: 0,
                kind: 'tone',
            };
            for (let tick = 0; tick < 95; tick++)
                output.play(tick === 0 ? [note] : [], tick / 30);
            return (await heard()).left.filter(Boolean).length / 48000;
        });
        expect(audibleSeconds).toBeGreaterThan(0);
        expect(audibleSeconds).toBeLessThan(0.4);
    });
});
