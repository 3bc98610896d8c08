import { checkSkin, whale, type Skin } from '@tidepet/dots';
import { ownConnection } from './ownDaemon.js';

/** The whale and the skins of the server's plugins, with the one that it was told to use first. */
export async function fetchSkins(): Promise<Skin[]> {
  const { skins, selected } = await ownConnection.get<{
    skins: unknown[];
    selected: string | null;
  }>('v1/skins');
  const offered = [whale, ...skins.map(checkSkin).filter(({ name }) => name !== whale.name)];
  return offered.sort(
    (left, right) => Number(right.name === selected) - Number(left.name === selected),
  );
}

/** The skin that a log names, if the server has it. */
export async function fetchSkin(name: string): Promise<Skin | undefined> {
  const { skin } = await ownConnection.get<{ skin: unknown }>(
    `v1/skins/${encodeURIComponent(name)}`,
  );
  return skin === null ? undefined : checkSkin(skin);
}
