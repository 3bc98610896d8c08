import { logError } from '../errors.js';
import { Checkpointer } from './checkpointer.js';
import { claimLog } from './createLog.js';
import { factFilter } from './factFilter.js';
import { allowedOrigin, Framer, originFrames } from './framer.js';
const FRAMES_PER_COMMIT = 256;
async function* commitsOf(options) {
    const { codec, events } = options;
    const isKept = factFilter(options);
    let framer;
    for await (const batch of events) {
        for (const event of batch) {
            if (framer === undefined) {
                const origin = allowedOrigin(event);
                framer = new Framer(codec, new Checkpointer(origin));
                yield originFrames(codec, origin);
                continue;
            }
            if (isKept(event))
                framer.add(event);
            if (framer.frameCount >= FRAMES_PER_COMMIT)
                yield framer.take();
        }
    }
    if (framer === undefined)
        throw logError('missing-origin', 'There are no events.');
    framer.endFrame();
    if (framer.frameCount > 0)
        yield framer.take();
}
/** Writes a whole new log, with few syncs and in constant memory. */
export async function writeLog(options) {
    let store;
    try {
        for await (const frames of commitsOf(options)) {
            store ??= await claimLog(options);
            await store.append(frames, store.nextPosition);
        }
    }
    catch (error) {
        await store?.close().catch(() => undefined);
        throw error;
    }
    await store?.close();
}
