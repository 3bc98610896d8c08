import { askDaemon } from '@tidepet/client/internal';
import { describeError } from '@tidepet/core';
import { findDaemon, type DaemonPaths } from '@tidepet/daemon/internal';
import { checkSkin, whale, type Skin } from '@tidepet/dots';
import type { PetStatus } from '@tidepet/server';
import { skinNotFound, type SkinShelf } from '../skins/skinShelf.js';

async function drawable(sent: unknown): Promise<Skin> {
  const skin = checkSkin(sent);
  if (skin.sprite === undefined) return skin;
  const { withPixels } = await import('@tidepet/packs');
  return { ...skin, sprite: await withPixels(skin.sprite) };
}

async function ask<Answer>(paths: DaemonPaths, route: string): Promise<Answer | undefined> {
  const daemon = await findDaemon(paths);
  return daemon && askDaemon<Answer>(daemon, 'GET', route).catch(() => undefined);
}

/** The daemon may have a plugin or a pack that this command was not told of. */
async function skinNamed(shelf: SkinShelf, paths: DaemonPaths, name: string): Promise<Skin> {
  const sent = await ask<{ skin: unknown }>(paths, `v1/skins/${encodeURIComponent(name)}`);
  const skin = sent?.skin ? await drawable(sent.skin) : await shelf.named(name);
  if (skin === undefined) throw skinNotFound(name);
  return skin;
}

/** For a pet with no skin of its own: the daemon's, else the config file's. */
export async function usualSkin(shelf: SkinShelf, paths: DaemonPaths): Promise<Skin> {
  const listing = await ask<{ selected: string | null }>(paths, 'v1/skins');
  return listing?.selected ? skinNamed(shelf, paths, listing.selected) : shelf.load();
}

/** Gives each pet's own skin, once that has loaded. The config file's rules outrank its log. */
export function ownSkins(
  shelf: SkinShelf,
  paths: DaemonPaths,
  say: (text: string) => void,
): (pet: PetStatus) => Skin | undefined {
  const skins = new Map<string, Skin | undefined>();
  return (pet) => {
    const choice = shelf.choiceFor(pet);
    const key = choice ?? pet.labels.skin;
    if (key === undefined || skins.has(key)) return skins.get(key ?? '');
    skins.set(key, undefined);
    const loading = choice === undefined ? skinNamed(shelf, paths, key) : shelf.load(choice);
    void loading.then(
      (skin) => skins.set(key, skin),
      (error) => {
        skins.set(key, whale);
        say(describeError(error));
      },
    );
    return undefined;
  };
}
