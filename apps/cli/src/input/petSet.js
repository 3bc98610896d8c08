import { PetError } from '@tidepet/core';
import { openLog } from '@tidepet/log';
import { openStore } from '@tidepet/node/internal';
import { warn } from '../io/messages.js';
/** Reads each pet in turn. One that cannot be read does not hide the others. */
export async function readPetSet(context, storeAddress, read) {
    const store = await openStore(context.host, storeAddress);
    const codecs = context.host.all('codecs');
    const pets = [];
    let unreadableCount = 0;
    try {
        for (const name of await store.list()) {
            try {
                const reader = await openLog({ store, name, codecs, onNotice: warn });
                pets.push({ name, ...(await read(reader).finally(() => reader.close())) });
            }
            catch (error) {
                if (!(error instanceof PetError))
                    throw error;
                // A pet that is being born has no events yet.
                if (error.code === 'log-empty')
                    continue;
                warn(error);
                unreadableCount++;
            }
        }
    }
    finally {
        await store.close();
    }
    return { pets, unreadableCount };
}
