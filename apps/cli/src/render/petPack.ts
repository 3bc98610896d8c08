import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Skin } from '@tidepet/dots';
import { shellWord } from '@tidepet/machine/shellWord';
import { renderPetPack } from '@tidepet/render-image';
import { writeFailure } from '../io/fileError.js';
import { say } from '../io/messages.js';
import { refuseOverwrite, writeOutput } from '../io/outputFile.js';
import type { RenderOptions } from './request.js';

/** The manifest goes last, so that a host never finds one without its sheet. */
const FILES = ['spritesheet.png', 'pet.json'] as const;

export async function writePetPack(skin: Skin, { out, force }: RenderOptions): Promise<undefined> {
  for (const name of FILES) await refuseOverwrite(join(out, name), force);
  await mkdir(out, { recursive: true }).catch((error) => Promise.reject(writeFailure(error, out)));
  const pack = renderPetPack(skin);
  for (const name of FILES) await writeOutput(join(out, name), [pack[name]], force);
  say(`Wrote ${shellWord(out)}: the ${skin.name}, as a pet pack.`);
}
