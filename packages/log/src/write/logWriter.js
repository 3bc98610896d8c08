import { logError } from '../errors.js';
import { factFilter } from './factFilter.js';
import { Framer } from './framer.js';
import { GroupCommit } from './groupCommit.js';
export function createWriter(parts) {
    const { name, pet, codec, checkpointer } = parts;
    const commits = new GroupCommit(parts.store);
    const leadingFrames = [...(parts.leadingFrames ?? [])];
    const isKept = factFilter(parts);
    let closing;
    async function write(fill) {
        if (closing)
            throw logError('log-closed', 'Its writer was closed.', { log: name });
        const frames = checkpointer.atomically(() => {
            const framer = new Framer(codec, checkpointer);
            fill(framer);
            framer.endFrame();
            return framer.take();
        });
        if (frames.length > 0)
            frames.unshift(...leadingFrames.splice(0));
        return commits.commit(frames);
    }
    return {
        pet,
        get tick() {
            return checkpointer.tick;
        },
        get endTick() {
            return checkpointer.endTick;
        },
        get syncedPosition() {
            return commits.position;
        },
        append: (events) => write((framer) => {
            for (const event of events)
                if (isKept(event))
                    framer.add(event);
        }),
        advanceTo: (tick) => write((framer) => framer.advanceTo(tick)),
        close: () => (closing ??= commits.close()),
    };
}
