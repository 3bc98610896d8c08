import { PetError, TICKS_PER_SECOND, tickToMs } from '@tidepet/core';
import { createLog, openLog, reopenLog } from '@tidepet/log';
import { systemClock } from '@tidepet/plugin-api';
import { LogCursor } from '@tidepet/projections';
import { LiveRecorder } from './liveRecorder.js';
import { ReactionStates } from './reactions/reactionStates.js';
import { MIN_REMEMBERED_IDS } from './recentSpanIds.js';
/** Longer than any span can stay open. */
const LOOK_BACK_TICKS = 24 * 3600 * TICKS_PER_SECOND;
async function readRecentSpans(options, endTick) {
    const ended = [];
    const open = new Map();
    let observedMs = 0;
    const reader = await openLog(options);
    try {
        const { position } = await reader.seek(Math.max(0, endTick - LOOK_BACK_TICKS));
        for await (const { events } of reader.read({ fromPosition: position })) {
            for (const event of events) {
                if (event.type === 'span-started')
                    open.set(event.span.id, event.span);
                if (event.type === 'end')
                    observedMs = Math.max(observedMs, event.durationMs);
                if (event.type !== 'span-ended')
                    continue;
                open.delete(event.span.id);
                ended.push(event.span);
                observedMs = Math.max(observedMs, event.span.endMs);
            }
            if (ended.length > 2 * MIN_REMEMBERED_IDS)
                ended.splice(0, ended.length - MIN_REMEMBERED_IDS);
        }
    }
    finally {
        await reader.close();
    }
    return { ended, open: [...open.values()], observedMs };
}
async function readStates(log, { plugins = [] }) {
    const reader = await openLog(log);
    try {
        const states = new ReactionStates(plugins, reader.origin);
        if (!states.isEmpty)
            await new LogCursor(reader).read({}, ({ events }) => states.add(events));
        return states;
    }
    finally {
        await reader.close();
    }
}
async function resume(log, clock, options) {
    const writer = await reopenLog(log);
    const lastMs = tickToMs(writer.endTick);
    const reading = Promise.all([readRecentSpans(log, writer.endTick), readStates(log, options)]);
    const [{ ended, open, observedMs }, states] = await reading.catch(async (error) => {
        await writer.close();
        throw error;
    });
    const abandoned = open.map((span) => {
        return { ...span, endMs: Math.max(span.startMs, lastMs), outcome: 'unknown' };
    });
    const earliestMs = Math.max(tickToMs(writer.endTick + 1), observedMs + 1);
    const recorder = new LiveRecorder(writer, clock, options, earliestMs);
    recorder.resume(ended, abandoned, observedMs);
    recorder.startReactions(states);
    await recorder.flush().catch(() => recorder.close());
    return recorder;
}
async function begin(clock, options) {
    const { store, name, codec, format, labels = {}, wild = false, onNotice } = options;
    const startedAtEpochMs = clock.epochMs();
    const pet = {
        expressionVersion: 2,
        timing: 'arrival',
        wild,
        format,
        labels,
        startedAtEpochMs,
    };
    const birth = { type: 'birth', pet };
    const recorder = new LiveRecorder(await createLog({ store, name, codec, birth, onNotice }), clock, options);
    recorder.startReactions(new ReactionStates(options.plugins ?? [], birth));
    return recorder;
}
export async function openLiveRecorder(options) {
    const { store, name, resumeCodecs, onNotice, clock = systemClock } = options;
    try {
        return await begin(clock, options);
    }
    catch (error) {
        const exists = error instanceof PetError && error.code === 'log-exists';
        if (!exists || resumeCodecs === undefined)
            throw error;
        return resume({ store, name, codecs: resumeCodecs, onNotice }, clock, options);
    }
}
/** Starts a live log, or with `resumeCodecs` takes up one that exists. */
export function openRecorder(options) {
    return openLiveRecorder(options);
}
