import { closeSync, openSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { PetError } from '@tidepet/core';
import { codeOf, daemonError } from '../errors.js';
import { OWNER_ONLY_FILE, OWNER_ONLY_FOLDER } from './files.js';
/** Explains a system error as a fault of the folder. */
export async function inFolder({ directory }, action) {
    try {
        return await action();
    }
    catch (error) {
        if (error instanceof PetError)
            throw error;
        throw daemonError('daemon-folder', { directory }, `The system answered ${codeOf(error)}.`);
    }
}
export async function createFolder(paths) {
    await inFolder(paths, () => mkdir(paths.pets, { recursive: true, mode: OWNER_ONLY_FOLDER }));
}
/** Returns the function that frees the lock. The system frees it too, however the process ends. */
export function lockFolder(paths) {
    return inFolder(paths, async () => {
        const locks = createRequire(import.meta.url)('fs-native-extensions');
        const descriptor = openSync(paths.lock, 'a', OWNER_ONLY_FILE);
        let isOpen = true;
        const unlock = () => {
            if (isOpen)
                closeSync(descriptor);
            isOpen = false;
        };
        if (locks.tryLock(descriptor))
            return unlock;
        unlock();
        throw daemonError('daemon-running', { directory: paths.directory });
    });
}
