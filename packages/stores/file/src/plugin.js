import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createFileStore } from './fileStore.js';
function pathOf(address) {
    return address.startsWith('file://') ? fileURLToPath(address) : address;
}
const fileStoreProvider = {
    name: 'file',
    scheme: 'file',
    openStore: async (address) => createFileStore({ directory: pathOf(address) }),
    locate(address) {
        const path = resolve(pathOf(address));
        return { storeAddress: dirname(path), name: basename(path) };
    },
};
export const plugin = { name: 'store-file', apiVersion: 1, stores: [fileStoreProvider] };
