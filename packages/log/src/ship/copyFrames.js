import { of } from 'rxjs';
import { closeOnFailure } from '../storeUse.js';
import { joinTarget } from './joinTarget.js';
import { Outbox } from './outbox.js';
import { pause } from './pause.js';
async function copyOnce({ reader }, { writer, shift }, options) {
    const { follow, intervalMs = 0 } = options;
    const reading = new AbortController();
    const until = follow ? options.followUntil : options.signal;
    const signal = until ? AbortSignal.any([reading.signal, until]) : reading.signal;
    const outbox = new Outbox({
        async send(frames) {
            options.signal?.throwIfAborted();
            await writer.append(frames, writer.nextPosition);
            options.onShipped(writer.nextPosition + shift, frames);
        },
        rest$: follow && intervalMs > 0 ? pause(intervalMs, signal) : of(undefined),
        onFailure: () => reading.abort(),
    });
    try {
        const fromPosition = writer.nextPosition + shift;
        for await (const frames of reader.read({ fromPosition, follow, signal })) {
            await outbox.add(frames);
        }
    }
    finally {
        reading.abort();
        await outbox.close();
    }
}
/** Appends to the target the frames that it lacks. */
export async function copyFrames(source, to, options) {
    const target = await joinTarget(source, to);
    await closeOnFailure(target.writer, async () => {
        options.onShipped(target.writer.nextPosition + target.shift, []);
        if (options.followUntil?.aborted === false) {
            await copyOnce(source, target, { ...options, follow: true });
        }
        await copyOnce(source, target, options);
    });
    await target.writer.close();
}
