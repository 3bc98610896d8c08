import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { PetError } from '@tidepet/core';
import { openRecorder } from '@tidepet/recorder';
import { connectPlugins } from '../connectPlugins.js';
import { locateLog } from '../input/address.js';
import { MAX_SIBLINGS, siblingOf } from '../sibling.js';
const TAKEN_CODES = ['log-exists', 'log-locked', 'not-a-log'];
/** Such as `.`, whose sibling would be a hidden folder. */
const NAMELESS = /(^|[\\/])\.\.?[\\/]*$/;
/** No sibling of such a path can be made either. */
function isBelowFile(path) {
    return statSync(dirname(path), { throwIfNoEntry: false })?.isFile() === true;
}
/** A retried job finds its log there already, and writes a numbered sibling. */
export async function openFreeLog(host, out, settings) {
    for (let attempt = 1;; attempt++) {
        const address = siblingOf(NAMELESS.test(out) ? resolve(out) : out, attempt);
        const { store, name } = await locateLog(host, address);
        try {
            const options = { ...settings, store, name };
            const recorder = await openRecorder(options);
            const disconnect = connectPlugins(recorder, options);
            const close = () => recorder
                .close()
                .finally(disconnect)
                .finally(() => store.close());
            return { recorder, address, close };
        }
        catch (error) {
            await store.close();
            const isTaken = error instanceof PetError && TAKEN_CODES.includes(error.code);
            if (!isTaken || attempt === MAX_SIBLINGS || isBelowFile(address))
                throw error;
        }
    }
}
