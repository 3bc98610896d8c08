import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { StoreProvider } from '@tidepet/log';
import type { Plugin } from '@tidepet/runtime';
import { createFileStore } from './fileStore.js';

function pathOf(address: string): string {
  return address.startsWith('file://') ? fileURLToPath(address) : address;
}

const fileStoreProvider: StoreProvider = {
  name: 'file',
  scheme: 'file',
  openStore: async (address) => createFileStore({ directory: pathOf(address) }),
  locate(address) {
    const path = resolve(pathOf(address));
    return { storeAddress: dirname(path), name: basename(path) };
  },
};

export const plugin: Plugin = { name: 'store-file', apiVersion: 1, stores: [fileStoreProvider] };
