import { CHECKPOINT_INDEX, resultOf, } from './database.js';
const FRAMES_PER_BATCH = 128;
function frameOf({ kind, tick, bytes, position }) {
    return { kind, tick, bytes, position };
}
async function readBatch({ frames }, log, from) {
    const range = IDBKeyRange.bound([log, from], [log, Infinity]);
    const rows = await resultOf(frames.getAll(range, FRAMES_PER_BATCH));
    return rows.map(frameOf);
}
async function lastCheckpoint({ frames }, range, beforePosition) {
    const request = frames.index(CHECKPOINT_INDEX).openCursor(range, 'prev');
    for (;;) {
        const cursor = await resultOf(request);
        if (cursor === null)
            return undefined;
        const row = cursor.value;
        if (row.position < beforePosition)
            return frameOf(row);
        cursor.continue();
    }
}
/** It hears of appends on `changes`, which it closes. */
export function createReader(database, { name, header }, changes) {
    const closing = new AbortController();
    async function* read(options = {}) {
        const { follow, signal } = options;
        const done = new AbortController();
        const stop = AbortSignal.any([closing.signal, ...(signal ? [signal] : [])]);
        let position = options.fromPosition ?? 0;
        let wake = () => undefined;
        changes.addEventListener('message', () => wake(), { signal: done.signal });
        stop.addEventListener('abort', () => wake(), { signal: done.signal });
        try {
            while (!stop.aborted) {
                // Made before the read, so that an append during it is not missed.
                const woken = new Promise((resolve) => (wake = resolve));
                const batch = await database.transact('readonly', (tables) => readBatch(tables, name, position));
                position += batch.length;
                if (batch.length > 0)
                    yield batch;
                else if (follow)
                    await woken;
                else
                    return;
            }
        }
        finally {
            done.abort();
        }
    }
    return {
        header,
        read,
        findCheckpoint(tick, beforePosition = Infinity) {
            const range = IDBKeyRange.bound([name], [name, tick, Infinity]);
            return database.transact('readonly', (tables) => lastCheckpoint(tables, range, beforePosition));
        },
        async close() {
            closing.abort();
            changes.close();
        },
    };
}
