import { endAfterAppend, logError } from '@tidepet/log';
import { findLog } from './database.js';
function rowOf({ kind, tick, bytes }, log, position) {
    // Storing a view would store all of its buffer.
    const row = { log, position, kind, tick, bytes: new Uint8Array(bytes) };
    return kind === 'checkpoint' ? { ...row, checkpointTick: tick } : row;
}
/** Each append is announced on `changes`, which the writer closes. */
export function createWriter(database, log, changes, unlock) {
    const { name, header } = log;
    let { nextPosition } = log;
    let appending = Promise.resolve();
    let isOpen = true;
    async function store(rows, expectedPosition) {
        const end = await database.transact('readwrite', async (tables) => {
            const after = endAfterAppend(await findLog(tables, name), rows, expectedPosition, name);
            for (const row of rows)
                tables.frames.add(row);
            tables.logs.put({ name, header, ...after });
            return after;
        });
        nextPosition = end.nextPosition;
        changes.postMessage(nextPosition);
    }
    return {
        header,
        get nextPosition() {
            return nextPosition;
        },
        async append(frames, expectedPosition) {
            if (!isOpen)
                throw logError('log-closed', 'Its writer was closed.', { log: name });
            const rows = frames.map((frame, index) => rowOf(frame, name, expectedPosition + index));
            const stored = store(rows, expectedPosition);
            appending = stored.catch(() => undefined);
            await stored;
        },
        async close() {
            isOpen = false;
            await appending;
            changes.close();
            await unlock();
        },
    };
}
