import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sampleFrames, whale } from '@tidepet/dots';
import { readPetPack } from '@tidepet/packs';
import { temporaryDirectory } from '@tidepet/test-support';
import { writePack } from '@tidepet/test-support/pack';
import { drawSea } from './braille.js';
import { deleteImages } from './kitty.js';
import { hasKittyGraphics } from './node/colourMode.js';

const CELLS = { columns: 60, rows: 16, theme: 'dark', reducedMotion: false };
const sceneOf = (sample) => ({ recentFrames: sampleFrames(sample) });

test('a pack is half blocks beside its form, and without colour an outline in braille', async () => {
  const skin = await readPetPack(writePack(join(temporaryDirectory(), 'blocky')));
  const drawn = (colour) => drawSea(sceneOf('code'), { ...CELLS, skin, colour }).join('\n');
  // The red of the row of a tool's track is 208.
  expect(drawn('truecolor')).toMatch(/48;2;208;\d+;77m[^ ]*▀.*\[49m.*[\u2801-\u28ff]/);
  expect(drawn('none')).toMatch(/^[\s\u2800-\u28ff]{200,}$/);
});

test('Kitty graphics send a picture in pieces, delete it, and are not used in tmux', () => {
  const paintPng = () => 'A'.repeat(5000);
  const lines = drawSea(sceneOf('rest'), {
    ...CELLS,
    skin: whale,
    colour: '256',
    paintPng,
    imageId: 7,
  });
  const pieces = lines
    .at(-1)
    .split('_G')
    .slice(1)
    .map((piece) => /^(.*);(A*)/.exec(piece));
  expect(pieces.map(([, keys, payload]) => [keys, payload.length])).toEqual([
    ['a=T,i=7,t=d,f=100,c=60,r=16,q=2,C=1,m=1', 4096],
    ['m=0', 904],
  ]);
  expect([deleteImages(lines, lines), deleteImages(lines, [])]).toEqual([
    '',
    expect.stringContaining('a=d,d=I,i=7'),
  ]);
  const envs = [
    { TERM: 'xterm-kitty' },
    { TERM_PROGRAM: 'WezTerm' },
    { TERM_PROGRAM: 'ghostty', TMUX: '1' },
    { TERM: 'xterm' },
  ];
  expect(envs.map((env) => hasKittyGraphics({ isTTY: true }, env))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
