import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { checkSkin, createStage, createVoicing, INKS, sampleFrames, whale } from '@tidepet/dots';
import {
  createGifRenderer,
  renderPetPack,
  renderPixels,
  renderPng,
  renderSvg,
} from '@tidepet/render-image';
import { temporaryDirectory } from '@tidepet/test-support';
import { PNG } from 'pngjs';
import { readPetPack } from '../src/index.js';
import { rowsShownIn, writePack } from '@tidepet/test-support/pack';

const newSkin = (manifest) =>
  readPetPack(writePack(join(temporaryDirectory(), 'blocky'), manifest));
const sceneOf = (sample, more = {}) => ({ recentFrames: sampleFrames(sample), ...more });
const SIZE = { width: 320, height: 180 };
const arrange = (skin, frames, options = {}) =>
  createStage(skin).arrange(frames, { ...SIZE, drawsSprites: true, ...options });
const inksOf = (dots) => new Set([...dots.ink.subarray(0, dots.count)].map((ink) => INKS[ink]));

test.each([
  ['unknown', 'hollow', 0],
  ['ended', 'hollow', 0],
  ['your-turn', 'hollow', 3],
  ['thinking', 'food', 4],
  ['failed', 'hollow', 5],
  ['needs-you', 'call', 6],
  ['tool', 'code', 7],
  ['thinking', 'communication', 8],
])('the phase %s, with %s, shows row %i', async (phase, sample, row) => {
  const [skin, scene] = [await newSkin(), sceneOf(sample, { phase })];
  expect([...rowsShownIn(renderPixels(scene, { skin, ...SIZE }).data).keys()]).toEqual([row]);
});

test('a track plays each of its cells, and one that does not loop gives way', async () => {
  const skin = await newSkin({ animations: { waving: { frames: [30], fps: 1, loop: false } } });
  const cellAt = (tick, phase, atMs = 0) =>
    arrange(skin, sampleFrames('hollow', tick), { phase, phaseChanges: [{ phase, atMs }] })
      .sprites[0].cell;
  const cells = Array.from({ length: 40 }, (_, tick) => cellAt(300 + tick, 'thinking'));
  expect([...new Set(cells)].sort()).toEqual([64, 65, 66, 67, 68, 69]);
  expect(cellAt(315, 'your-turn', 10_000)).toBe(30);
  expect(cellAt(345, 'your-turn', 10_000)).toBeLessThan(6);
});

test('a pack shows its subagents, its look and the kind of work, and none of its outline', async () => {
  const skin = await newSkin();
  const plain = arrange(skin, sampleFrames('pod'));
  expect([plain.sprites.length, inksOf(plain)]).toEqual([5, new Set(['agent'])]);
  const look = { size: 0.5, hue: 120, pace: 1, mood: 'happy', level: 3 };
  const dressed = arrange(skin, sampleFrames('code'), { look });
  expect(dressed.sprites[0].height).toBeCloseTo(plain.sprites[0].height / 2, -0.5);
  expect(inksOf(dressed)).toEqual(new Set(['code', 'fill', 'foam', 'food']));
});

test("an SVG holds the pack's picture", async () => {
  const skin = await newSkin();
  const [, base64] = /image\/png;base64,([^"]+)/.exec(
    renderSvg(sceneOf('code'), { skin, ...SIZE }),
  );
  expect([...rowsShownIn(PNG.sync.read(Buffer.from(base64, 'base64')).data).keys()]).toEqual([7]);
});

test('only a creature of the sea dives, spouts and tears', () => {
  const shapeOf = (scenery, sample) => {
    const dots = arrange({ ...whale, scenery }, sampleFrames(sample), { scenery: false });
    return [...dots.y.subarray(0, dots.count)];
  };
  for (const sample of ['dive', 'breathe', 'wake']) {
    expect(shapeOf('plain', sample)).toEqual(shapeOf('plain', 'rest'));
    expect(shapeOf('sea', sample)).not.toEqual(shapeOf('sea', 'rest'));
  }
  const burns = (scenery) => {
    const dots = arrange({ ...whale, scenery }, sampleFrames('error'));
    return dots.x.some((x, dot) => dot < dots.count && x < 140 && INKS[dots.ink[dot]] === 'error');
  };
  expect([burns('sea'), burns('plain')]).toEqual([true, false]);
});

test('no scenery, or the option, leaves a picture clear', () => {
  const skin = { ...whale, scenery: 'none' };
  const cornerAlpha = (options) =>
    PNG.sync.read(Buffer.from(renderPng(sceneOf('rest'), { ...SIZE, ...options }))).data[3];
  expect([{}, { skin }, { transparent: true }].map(cornerAlpha)).toEqual([255, 0, 0]);
  expect(renderSvg(sceneOf('rest'), { skin })).not.toContain('<rect');
  const gif = createGifRenderer({ skin, ...SIZE });
  gif.draw(sceneOf('rest'));
  // The first frame's control block: clear the frame afterwards, and index 0 is transparent.
  expect(Buffer.from(gif.finish()).includes(Buffer.from([0x21, 0xf9, 4, 0b1001]))).toBe(true);
});

test("a skin's notes play once as their phase begins, in place of the whale's song", () => {
  const voicing = createVoicing({ ...whale, sounds: { failed: [440, 220] } });
  const heard = (phase) => voicing([{ frequency: 99 }], 1, phase).map(({ frequency }) => frequency);
  expect(['tool', 'failed', 'failed'].map(heard)).toEqual([[], [440, 220], []]);
  expect(createVoicing(whale)).toBeUndefined();
});

test.each([
  [{ colour: 'red' }, /the key "colour" of the skin must be one of/],
  [{ scenery: 'land' }, /scenery must be one of sea, plain, none/],
  [{ sounds: { waiting: [440] } }, /the key "waiting" of sounds/],
  [{ sounds: { failed: ['C4'] } }, /sounds.failed must be a list/],
])('a skin with %j is refused', (fields, cause) => {
  expect(() => checkSkin({ ...whale, ...fields })).toThrow(cause);
});

test('an exported skin fills the cells of version 1, and no others', async () => {
  for (const skin of [whale, await newSkin()]) {
    const files = renderPetPack(skin);
    const { width, height, data } = PNG.sync.read(Buffer.from(files['spritesheet.png']));
    const isFilled = (row, column) => {
      const start = ((row * 208 + 118) * width + column * 192) * 4;
      return data.subarray(start, start + 192 * 4).some((part) => part > 0);
    };
    const counts = Array.from(
      { length: 9 },
      (_, row) => [0, 1, 2, 3, 4, 5, 6, 7].filter((column) => isFilled(row, column)).length,
    );
    expect([width, height, ...counts]).toEqual([1536, 1872, 6, 8, 8, 4, 5, 8, 6, 6, 6]);
  }
});
