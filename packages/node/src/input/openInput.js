import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { PetError } from '@tidepet/core';
import { createMemoryStore, openLog, writeLog } from '@tidepet/log';
import { eventsOf } from '@tidepet/projections';
import { readInputFile } from '@tidepet/sources/node';
import { hostWithDefaults, printWarning } from '../defaults.js';
import { isStoreUrl, locateLog } from './address.js';
import { petSetAt } from './petSetAt.js';
export const STANDARD_STREAM = '-';
export async function logInMemory(events) {
    const log = { store: createMemoryStore(), name: 'input' };
    await writeLog({ ...log, codec: protobufCodec, events });
    return openLog({ ...log, codecs: [protobufCodec] });
}
async function openLogInput(host, address, { onWarning: onNotice = printWarning }) {
    const { store, name } = await locateLog(host, address);
    const codecs = host.all('codecs');
    const reader = await openLog({ store, name, codecs, onNotice }).catch(async (error) => {
        await store.close();
        throw error;
    });
    return {
        title: name,
        isLog: true,
        events: () => eventsOf(reader),
        reader: async () => reader,
        close: () => reader.close().finally(() => store.close()),
    };
}
async function openFileInput(host, path, { from, trace, onProgress, onWarning = printWarning }) {
    const { events, recording } = await readInputFile({
        path,
        sources: host.all('sources'),
        codecs: host.all('codecs'),
        from,
        trace,
        onWarning,
        onProgress,
    });
    let reader;
    return {
        title: path === STANDARD_STREAM ? 'standard input' : basename(resolve(path)),
        isLog: false,
        recording,
        events: () => events,
        reader: () => (reader ??= logInMemory(events)),
        close: async () => undefined,
    };
}
/** Opens a file, a log's folder, a log in a plugin's store (by URL), or `-` for standard input. */
export async function openInput(address, options = {}) {
    const isPath = address !== STANDARD_STREAM && !isStoreUrl(address);
    const found = isPath ? await stat(address).catch(() => undefined) : undefined;
    const petsFolder = found?.isDirectory() ? await petSetAt(address) : undefined;
    if (petsFolder !== undefined) {
        throw new PetError({
            code: 'bad-usage',
            message: 'That is a folder of pets, and one pet is needed.',
            place: { directory: petsFolder },
            remedy: 'Name one of the logs in it. `tidepet info` lists them.',
        });
    }
    const isLog = isStoreUrl(address) || address.startsWith('file://') || found?.isDirectory();
    const open = isLog ? openLogInput : openFileInput;
    return open(hostWithDefaults(options.plugins), address, options);
}
