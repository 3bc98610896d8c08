import { PetError } from '@tidepet/core';
import { logError } from '@tidepet/log';
const SCHEMA_VERSION = 1;
export const CHECKPOINT_INDEX = 'checkpoints';
export function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}
export async function findLog({ logs }, name) {
    const row = await resultOf(logs.get(name));
    if (row !== undefined)
        return row;
    throw logError('log-not-found', 'The browser keeps no log of that name.', { log: name });
}
function createTables(database) {
    database.createObjectStore('logs', { keyPath: 'name' });
    database
        .createObjectStore('frames', { keyPath: ['log', 'position'] })
        .createIndex(CHECKPOINT_INDEX, ['log', 'checkpointTick', 'position']);
}
function storageError(error, database) {
    if (error instanceof PetError)
        return error;
    return new PetError({
        code: 'browser-storage-failed',
        message: "The browser's storage cannot be used.",
        check: `IndexedDB gave ${error instanceof Error ? error.name : 'an unknown error'}.`,
        place: { database },
        remedy: 'Allow this site to keep data, or free some disk space. Then reload the page.',
        cause: error,
    });
}
/** One IndexedDB database, opened when it is first used. */
export class Database {
    name;
    #connection;
    constructor(name) {
        this.name = name;
    }
    /** All or nothing, and durable once it resolves. `work` may only await requests of its tables. */
    async transact(mode, work) {
        try {
            const connection = await (this.#connection ??= this.#connect());
            const transaction = connection.transaction(['logs', 'frames'], mode, {
                durability: 'strict',
            });
            return await commit(transaction, work);
        }
        catch (error) {
            throw storageError(error, this.name);
        }
    }
    async close() {
        const connection = await this.#connection?.catch(() => undefined);
        connection?.close();
    }
    async #connect() {
        const request = indexedDB.open(this.name, SCHEMA_VERSION);
        request.onupgradeneeded = () => createTables(request.result);
        const connection = await resultOf(request);
        // An open connection would block another tab's upgrade or deletion for ever.
        connection.onversionchange = () => connection.close();
        return connection;
    }
}
function commit(transaction, work) {
    const logs = transaction.objectStore('logs');
    const working = work({ logs, frames: transaction.objectStore('frames') });
    return new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(working);
        transaction.onabort = () => reject(transaction.error);
        working.catch((error) => {
            reject(error);
            if (transaction.error === null)
                transaction.abort();
        });
    });
}
