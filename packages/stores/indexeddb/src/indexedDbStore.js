import { logError } from '@tidepet/log';
import { Database, findLog, resultOf } from './database.js';
import { lockLog } from './lock.js';
import { createReader } from './reader.js';
import { createWriter } from './writer.js';
const DEFAULT_DATABASE = 'tidepet';
const SCHEME = /^indexeddb:\/\//;
async function refuseTaken({ logs }, name) {
    if ((await resultOf(logs.count(name))) === 0)
        return;
    throw logError('log-exists', 'The name is taken.', { log: name });
}
/** Logs in the browser's own storage. One tab writes a log, and any number follow it. */
export function createIndexedDbStore(options = {}) {
    const database = new Database(options.database ?? DEFAULT_DATABASE);
    const keyOf = (name) => JSON.stringify(['tidepet', database.name, name]);
    async function writerFor(name, claim) {
        const unlock = await lockLog(keyOf(name), name);
        try {
            const log = await database.transact('readwrite', claim);
            return createWriter(database, log, new BroadcastChannel(keyOf(name)), unlock);
        }
        catch (error) {
            await unlock();
            throw error;
        }
    }
    return {
        list: () => database.transact('readonly', ({ logs }) => resultOf(logs.getAllKeys())),
        async create(name, header) {
            // A log that is being written is refused as taken, and not as locked.
            await database.transact('readonly', (tables) => refuseTaken(tables, name));
            return writerFor(name, async (tables) => {
                await refuseTaken(tables, name);
                const log = { name, header, nextPosition: 0, lastTick: 0 };
                tables.logs.add(log);
                return log;
            });
        },
        openWriter: (name) => writerFor(name, (tables) => findLog(tables, name)),
        async openReader(name) {
            const log = await database.transact('readonly', (tables) => findLog(tables, name));
            return createReader(database, log, new BroadcastChannel(keyOf(name)));
        },
        close: () => database.close(),
    };
}
/** Serves addresses such as `indexeddb://DATABASE/LOG`. */
const indexedDbProvider = {
    name: 'indexeddb',
    scheme: 'indexeddb',
    async openStore(address) {
        return createIndexedDbStore({ database: address.replace(SCHEME, '') || undefined });
    },
    locate(address) {
        const parts = address.replace(SCHEME, '').split('/');
        const name = parts.pop() ?? '';
        return { storeAddress: `indexeddb://${parts.join('/')}`, name };
    },
};
export const plugin = {
    name: 'store-indexeddb',
    apiVersion: 1,
    stores: [indexedDbProvider],
};
