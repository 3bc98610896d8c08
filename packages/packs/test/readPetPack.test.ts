import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { checkSkin } from '@tidepet/dots';
import { describeNeeding, sharedPath, temporaryDirectory } from '@tidepet/test-support';
import { zipSync } from 'fflate';
import { readPetPack, withPixels } from '../src/index.js';
import { installedPacks } from '../src/installedPacks.js';
import { FRAME, smallSheet, writePack } from '@tidepet/test-support/pack';

const newPack = (manifest, sheet) =>
  writePack(join(temporaryDirectory(), 'Blocky One'), manifest, sheet);
const refusalOf = (path) =>
  readPetPack(path).then(
    () => 'accepted',
    (error) => `${error.code}: ${error.check}`,
  );

test('a pack is plain data, whose pixels can be had again after JSON', async () => {
  const skin = await readPetPack(newPack({ somethingNew: 1 }));
  const sent = checkSkin(JSON.parse(JSON.stringify(skin)));
  expect(sent.name).toBe('blocky-one');
  expect(sent.sprite.pixels).toBeUndefined();
  expect(Buffer.compare((await withPixels(sent.sprite)).pixels, skin.sprite.pixels)).toBe(0);
});

test.each(['', 'blocky/'])('a ZIP with its files under "%s" is the same skin', async (root) => {
  const folder = newPack({ id: 'blocky' });
  const files = ['pet.json', 'sheet.png'].map((name) => [
    root + name,
    new Uint8Array(readFileSync(join(folder, name))),
  ]);
  writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(files)));
  expect(await readPetPack(`${folder}.zip`)).toEqual(await readPetPack(folder));
});

test('a manifest that Windows saved is read', async () => {
  const folder = newPack({ id: 'saved' });
  const path = join(folder, 'pet.json');
  writeFileSync(path, `\ufeff${readFileSync(path, 'utf8')}\r\n`, 'utf16le');
  expect((await readPetPack(folder)).name).toBe('saved');
});

test("a manifest's animation replaces the usual track", async () => {
  const animations = { waving: { frames: [9, 10], fps: 4, loop: false } };
  const { tracks } = (await readPetPack(newPack({ animations }))).sprite;
  expect(tracks.waving).toEqual({ frames: [9, 10], durationsMs: [250, 250], next: 'idle' });
  expect(tracks.review.frames).toEqual([64, 65, 66, 67, 68, 69]);
});

test.each([
  [{ spritesheetPath: '../sheet.png' }, /stays inside the folder/],
  [{ spritesheetPath: '/sheet.png' }, /stays inside the folder/],
  [{ spritesheetPath: 'other.png' }, /The sheet is missing/],
  [{ spritesheetPath: 'pet.json' }, /must be a PNG or a WebP/],
  [{ spriteVersionNumber: 3 }, /must be 1 or 2/],
  [{ frame: undefined }, /96 by 117 pixels.*need 1536 by 1872/],
  [{ frame: { ...FRAME, width: 0 } }, /"frame.width" must be a whole number/],
  [{ frame: { width: 1, height: 1, columns: 96, rows: 117 } }, /at most 256 cells/],
  [{ animations: { review: { frames: [72] } } }, /"review" must have frames.*0 to 71/],
  [{ animations: { review: { frames: [1], fps: 61 } } }, /at most 60/],
  [{ animations: { review: { frames: [1], loop: false, fallback: 'x' } } }, /track that exists/],
])('refuses %j', async (manifest, cause) => {
  const refusal = await refusalOf(newPack(manifest));
  expect(refusal).toMatch(/^invalid-pack/);
  expect(refusal).toMatch(cause);
});

test('refuses a sheet that is huge, cut short, or a link out of the folder', async () => {
  const huge = smallSheet();
  huge.writeUInt32BE(60_000, 16);
  expect(await refusalOf(newPack({}, huge))).toMatch(/too large: 60000 by 117/);
  expect(await refusalOf(newPack({}, smallSheet().subarray(0, 200)))).toMatch(/damaged/);
  const [linked, other] = [newPack(), newPack()];
  rmSync(join(linked, 'sheet.png'));
  symlinkSync(join(other, 'sheet.png'), join(linked, 'sheet.png'));
  expect(await refusalOf(linked)).toMatch(/link out of the folder/);
  expect(await refusalOf(join(other, 'sheet.png'))).toMatch(/neither a folder nor a sound ZIP/);
});

test("finds the packs of each host, and Codex's first", () => {
  const home = temporaryDirectory();
  const folders = [
    'codex/pets/one',
    'hermes/pets/Two',
    'data/openpets/pets/three',
    'hermes/pets/one',
  ];
  const [one, two, three] = folders.map((folder) => writePack(join(home, folder)));
  const env = {
    CODEX_HOME: join(home, 'codex'),
    HERMES_HOME: join(home, 'hermes'),
    XDG_DATA_HOME: join(home, 'data'),
  };
  expect(installedPacks(env)).toEqual([
    { name: 'one', folder: one },
    { name: 'two', folder: two },
    { name: 'three', folder: three },
  ]);
});

describeNeeding(['../shared'], 'real packs', () => {
  test.each([
    ['pinchy', 9],
    ['pingo', 11],
  ])('%s is decoded from WebP', async (name, rows) => {
    const { sprite } = await readPetPack(sharedPath('packs', name));
    const alphaAt = (x, y) => sprite.pixels[(y * 1536 + x) * 4 + 3];
    expect([sprite.frame.rows, alphaAt(0, 0), alphaAt(96, 104)]).toEqual([rows, 0, 255]);
  });
});
