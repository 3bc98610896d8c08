import { MAX_TICK, TICKS_PER_SECOND } from '@tidepet/core';
import { openLog } from '@tidepet/log';
import { Fold, LogCursor, statusProjection } from '@tidepet/projections';
/** How far back to look for the start of a wait that is still going on. */
const WAIT_LOOK_BACK_TICKS = 8 * 3600 * TICKS_PER_SECOND;
async function readFrom(reader, tick) {
    const start = await reader.seek(Math.max(0, tick));
    const fold = new Fold(statusProjection, reader.origin);
    const cursor = new LogCursor(reader, start.position);
    await cursor.read({}, ({ events }) => fold.add(events));
    return { fold, nextPosition: cursor.nextPosition, startTick: start.fold.tick };
}
/** Folds the status projection over only the end of a log, so that a long history lists quickly. */
export async function readActivity(log) {
    const reader = await openLog(log);
    try {
        const latest = await readFrom(reader, MAX_TICK);
        const { isEnded, waitingSinceMs } = latest.fold.state;
        if (isEnded || latest.startTick < 0)
            return latest;
        // The last checkpoint may come after the end, or after the latest work.
        const lookBackTicks = waitingSinceMs === undefined ? 1 : WAIT_LOOK_BACK_TICKS;
        return await readFrom(reader, latest.startTick - lookBackTicks);
    }
    finally {
        await reader.close();
    }
}
