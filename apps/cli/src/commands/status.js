import { daemonError, daemonPaths, findDaemon, listPets } from '@tidepet/daemon/internal';
import { sortPets } from '@tidepet/server';
import { openStoreFlag } from '../daemon/serving.js';
import { watching } from '../daemon/shownPets.js';
import { statusTable } from '../daemon/statusTable.js';
import { print, printJson, say } from '../io/messages.js';
async function petsOfDaemon(dir) {
    const paths = daemonPaths(dir);
    const daemon = await findDaemon(paths);
    if (daemon === undefined)
        throw daemonError('daemon-not-running', { directory: paths.directory });
    return listPets(daemon);
}
async function petsOfStore(context, address) {
    const store = await openStoreFlag(context, address);
    return watching(context, { store, follow: false }, async (pets) => sortPets(pets.list()));
}
export async function showStatus(context, flags) {
    const { dir, store, all = false, json } = flags;
    const pets = await (store === undefined ? petsOfDaemon(dir) : petsOfStore(context, store));
    if (json)
        await printJson({ pets });
    else if (pets.length > 0)
        await print(statusTable(pets, all));
    else if (store !== undefined)
        say('That store has no pets yet.');
    else
        say('The daemon is running, and has no pets yet. `tidepet doctor` checks the hooks.');
}
