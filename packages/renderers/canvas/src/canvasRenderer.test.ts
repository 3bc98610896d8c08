import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeNeeding, ROOT } from '@tidepet/test-support';
import { useScriptPage } from '@tidepet/test-support/browser';
import { rendererContract } from '@tidepet/testing';

const SCRIPT = `
  import { rendererContract, sampleScene } from '@tidepet/testing';
  import { atDisplayRate, createCanvasRenderer } from './index.ts';

  function open(options) {
    const canvas = document.createElement('canvas');
    canvas.style.cssText = 'position: fixed; left: 0; top: 0; width: 320px; height: 180px';
    document.body.replaceChildren(canvas);
    const renderer = createCanvasRenderer({ canvas, ...options });
    return { canvas, renderer, shown: () => canvas.toDataURL() };
  }
  async function refreshes(count) {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }
  function scene(isPaused) {
    const sample = sampleScene('tool');
    return { ...sample, playback: { ...sample.playback, isPaused } };
  }
  function setHidden(value) {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }
  const cases = rendererContract(open, { drawsLook: true });
  Object.assign(globalThis, { cases, open, refreshes, scene, setHidden, atDisplayRate });
`;

describeNeeding(['chromium'], 'the canvas renderer in Chromium', () => {
  const openPage = useScriptPage(SCRIPT, join(ROOT, 'packages/renderers/canvas/src'));
  const run = async (body: string): Promise<unknown> =>
    (await openPage()).evaluate(`(async () => { ${body} })()`);

  test('keeps the renderer contract', async () => {
    const names = rendererContract(() => Promise.reject(), { drawsLook: true }).map(
      ({ name }) => name,
    );
    const outcomes = await run(`
      const outcomes = [];
      for (const { name, run } of cases) outcomes.push([name, await run().then(() => 'kept', String)]);
      return outcomes;
    `);
    expect(outcomes).toEqual(names.map((name) => [name, 'kept']));
  });

  test('draws a paused scene again for a new size or theme', async () => {
    const seen = await run(`
      const { canvas, renderer } = open();
      const red = () => canvas.getContext('2d').getImageData(2, 2, 1, 1).data[0];
      renderer.draw(scene(true));
      const wasDark = red() < 64;
      renderer.restyle({ theme: 'light' });
      canvas.style.width = '400px';
      await refreshes(2);
      return { wasDark, isLight: red() > 192, width: canvas.width };
    `);
    expect(seen).toEqual({ wasDark: true, isLight: true, width: 400 });
  });

  test('can be transparent', async () => {
    const alphas = await run(`
      const { canvas, renderer } = open();
      const alpha = () => canvas.getContext('2d').getImageData(2, 2, 1, 1).data[3];
      renderer.draw(scene(true));
      const before = alpha();
      renderer.restyle({ transparent: true });
      return [before, alpha()];
    `);
    expect(alphas).toEqual([255, 0]);
  });

  test('finds the place in the world under a pointer', async () => {
    const point = await run('return open().renderer.worldPointAt({ clientX: 240, clientY: 900 })');
    expect(point).toEqual({ x: 0.5, y: 1 });
  });

  test('draws on every refresh while playing, once when paused and never when hidden', async () => {
    const counts = await run(`
      let count = 0;
      const renderer = atDisplayRate(() => count++);
      const drawsAfter = async (change) => {
        count = 0;
        change();
        await refreshes(5);
        return count;
      };
      return [
        await drawsAfter(() => renderer.draw(scene(true))),
        await drawsAfter(() => renderer.draw(scene(false))),
        await drawsAfter(() => setHidden(true)),
        await drawsAfter(() => setHidden(false)),
        await drawsAfter(() => renderer.close()),
      ];
    `);
    expect(counts).toEqual([1, 5, 0, 5, 0]);
  });

  test('hands a fault in drawing to the player', async () => {
    const drawing = run(`
      const renderer = atDisplayRate(() => { throw new Error('no paint'); });
      renderer.draw(scene(false));
      await refreshes(1);
      renderer.draw(scene(false));
    `);
    await expect(drawing).rejects.toThrow('no paint');
  });
});
