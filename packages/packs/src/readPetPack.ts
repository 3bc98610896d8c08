import { basename, resolve } from 'node:path';
import { PetError } from '@tidepet/core';
import { checkSkin, type Skin } from '@tidepet/dots';
import { invalidPack } from './errors.js';
import { skinNameOf } from './installedPacks.js';
import { frameOf, parseManifest, tracksOf } from './manifest.js';
import { outlineOf } from './outline.js';
import { openPackFiles } from './packFiles.js';
import { headerOf, withPixels } from './sheetImage.js';

const MAX_MANIFEST_MEBIBYTES = 1;
const MAX_SHEET_MEBIBYTES = 16;

async function readSkin(path: string): Promise<Skin> {
  const read = await openPackFiles(path);
  const manifest = parseManifest(await read('pet.json', 'pet.json', MAX_MANIFEST_MEBIBYTES));
  const bytes = await read(manifest.spritesheetPath, 'The sheet', MAX_SHEET_MEBIBYTES);
  const { type, width, height } = headerOf(bytes);
  const frame = frameOf(manifest, width, height);
  const sprite = await withPixels({
    image: `data:image/${type};base64,${Buffer.from(bytes).toString('base64')}`,
    frame,
    tracks: tracksOf(manifest, frame.columns * frame.rows),
  });
  const name = skinNameOf(manifest.id || basename(resolve(path), '.zip'));
  return checkSkin({ name, ...outlineOf(sprite), sprite });
}

/** A pet pack's folder or ZIP, as a skin. */
export async function readPetPack(path: string): Promise<Skin> {
  try {
    return await readSkin(path);
  } catch (error) {
    if (!(error instanceof PetError)) throw error;
    throw invalidPack(error.check ?? error.message, path);
  }
}
