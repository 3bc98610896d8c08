import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from '@jest/globals';
import { rendererContract, sampleScene } from '@tidepet/testing';
import { drawScreen, plugin } from './index.js';
import { widthOf } from './text.js';

const SIZE = { columns: 80, rows: 24 };

function openBraille(options) {
  let latest = '';
  const renderer = plugin.renderers[0].create({ ...options, write: (text) => (latest = text) });
  return { renderer, shown: () => latest };
}

describe('the braille renderer, which has no colour', () => {
  for (const { name, run } of rendererContract(openBraille)) test(name, run);
});

describe('the screen in colour', () => {
  const open = (options) => {
    let lines = [];
    const draw = (scene) =>
      void (lines = drawScreen(scene, { ...SIZE, ...options, colour: '256' }));
    return { renderer: { draw }, shown: () => lines.join('\n') };
  };
  for (const { name, run } of rendererContract(open, { drawsLook: true })) test(name, run);
});

test('every size is filled, and no line is too wide', () => {
  const scene = { ...sampleScene('pod'), caption: '鯨が泳ぐ 🐋 '.repeat(30) };
  for (const columns of [0, 1, 2, 7, 19, 20, 33, 80, 250]) {
    for (const rows of [0, 1, 2, 3, 8, 12, 24, 70]) {
      const lines = drawScreen(scene, { columns, rows, title: scene.caption, showKeys: true });
      expect(lines).toHaveLength(rows);
      expect(lines.filter((line) => widthOf(line) > columns)).toEqual([]);
    }
  }
});

test('a screen of one row keeps the caption and the time', () => {
  expect(drawScreen(sampleScene('code'), { columns: 40, rows: 1 })).toEqual([
    'Working                  1×  0:07 / 0:56',
  ]);
});

test('the timeline marks the playhead, an error, a wait and silence', () => {
  const lines = drawScreen(sampleScene('code'), { columns: 28, rows: 2 });
  expect(lines[1]).toMatch(/^[▁-▅]{3}┃[▁-▅]+×[▁-▅]?\?+[▁-▅]+·+$/);
});

test.each([
  ['256', '\x1b[38;5;'],
  ['truecolor', '\x1b[38;2;'],
])('%s colour changes no character', (colour, pen) => {
  const scene = sampleScene('error');
  const coloured = drawScreen(scene, { ...SIZE, colour });
  expect(coloured.join('')).toContain(pen);
  expect(coloured.map(stripVTControlCharacters)).toEqual(drawScreen(scene, SIZE));
});

test('a title cannot command the terminal', () => {
  const title = 'a\x1b[2J\x9b2J\u202e\r\nb';
  expect(drawScreen(sampleScene('rest'), { ...SIZE, title })[0]).toBe('a[2J2J b');
});
