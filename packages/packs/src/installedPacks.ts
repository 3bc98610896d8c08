import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export interface InstalledPack {
  readonly name: string;
  readonly folder: string;
}

/** A name that a log, a URL and a terminal can each hold as it is. */
export function skinNameOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['pet'];
  return [...words.join('-')].slice(0, 64).join('');
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    // Most people have only one of these programs, or none.
    return [];
  }
}

/** Those of Codex and petdex, then Hermes, then OpenPets. Of two with one name, the first counts. */
export function installedPacks(env: NodeJS.ProcessEnv = process.env): InstalledPack[] {
  const shelves = [
    join(env.CODEX_HOME || join(homedir(), '.codex'), 'pets'),
    join(env.HERMES_HOME || join(homedir(), '.hermes'), 'pets'),
    join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'openpets', 'pets'),
  ];
  const packs = new Map<string, InstalledPack>();
  for (const shelf of shelves) {
    for (const entry of entriesOf(shelf)) {
      const [name, folder] = [skinNameOf(entry), join(shelf, entry)];
      if (!packs.has(name) && existsSync(join(folder, 'pet.json')))
        packs.set(name, { name, folder });
    }
  }
  return [...packs.values()];
}
