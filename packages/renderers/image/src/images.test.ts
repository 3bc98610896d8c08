import { describe, expect, test } from '@jest/globals';
import { CHANNEL_COLOURS, rgbOf } from '@tidepet/dots';
import { rendererContract, sampleScene } from '@tidepet/testing';
import { decode } from 'fast-png';
import { createGifRenderer, renderPng, renderSvg } from './index.js';

function renderGif(scene, options) {
  const gif = createGifRenderer(options);
  gif.draw(scene);
  return gif.finish();
}

describe.each([
  ['PNG', renderPng],
  ['SVG', renderSvg],
  ['GIF', renderGif],
])('%s', (_, render) => {
  const open = (options) => {
    let file;
    const draw = (scene) => void (file = render(scene, { ...options, width: 128 }));
    const shown = () => (typeof file === 'string' ? file : Buffer.from(file).toString('base64'));
    return { renderer: { draw }, shown };
  };
  for (const { name, run } of rendererContract(open, { drawsLook: true })) test(name, run);

  test.each([15, 4097, 100.5, NaN])('refuses a width of %p', (width) => {
    expect(() => render(sampleScene('rest'), { width })).toThrow(/width cannot be/);
  });
});

test.each(['dark', 'light'])('a %s PNG shows the form in its colour', (theme) => {
  const { width, height, data } = decode(renderPng(sampleScene('tool'), { height: 270, theme }));
  expect([width, height]).toEqual([480, 270]);
  const ink = rgbOf(CHANNEL_COLOURS[theme].tool);
  let inkedPixels = 0;
  for (let at = 0; at < data.length; at += 3) {
    if (ink.every((part, index) => Math.abs(data[at + index] - part) < 40)) inkedPixels++;
  }
  expect(inkedPixels).toBeGreaterThan(100);
  expect(data[1] > 128).toBe(theme === 'light');
});

test('a GIF with no frames is refused', () => {
  expect(() => createGifRenderer().finish()).toThrow('The GIF has no frames.');
});
