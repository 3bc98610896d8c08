import { Connection } from '@tidepet/client/internal';
import { checkSkin, whale } from '@tidepet/dots';
import { OWN_SERVER } from './ownDaemon.js';
/** The whale and the skins of the server's plugins, with the one that it was told to use first. */
export async function fetchSkins() {
    const { skins, selected } = await new Connection(OWN_SERVER).get('v1/skins');
    const offered = [whale, ...skins.map(checkSkin).filter(({ name }) => name !== whale.name)];
    return offered.sort((left, right) => Number(right.name === selected) - Number(left.name === selected));
}
