import { logError } from '../errors.js';
import { firstFrame } from '../storeUse.js';
/** Opens the log that is to be shipped, for as long as `action` runs. */
export async function withSource({ store, name, onNotice }, action) {
    const reader = await store.openReader(name, { onNotice });
    try {
        const first = await firstFrame(reader);
        if (first === undefined)
            throw logError('log-empty', 'It has nothing to ship.', { log: name });
        return await action({ reader, firstPosition: first.position });
    }
    finally {
        await reader.close();
    }
}
