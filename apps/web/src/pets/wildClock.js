import { PetError, tickToMs } from '@tidepet/core';
import { systemClock } from '@tidepet/runtime';
import { withStorage } from '../page/storage.js';
import { openReader } from './memoryLog.js';
const UNBORN_CODES = ['log-not-found', 'log-empty'];
const SKIPPED_KEY = 'tidepet-wild-skipped-ms';
/** Longer than a recorder ever goes without a checkpoint, so a tab that is open is no absence. */
const LONGEST_ABSENCE_MS = 65 * 60000;
/** When the log was last written, by its own clock. Undefined for a pet that is not yet born. */
async function lastEpochMs(store, name) {
    const reader = await openReader(store, name).catch((error) => {
        if (error instanceof PetError && UNBORN_CODES.includes(error.code))
            return undefined;
        throw error;
    });
    if (reader === undefined)
        return undefined;
    try {
        const { fold, position } = await reader.seek(Number.MAX_SAFE_INTEGER);
        for await (const { events } of reader.read({ fromPosition: position })) {
            for (const event of events)
                fold.apply(event);
        }
        return (fold.pet.startedAtEpochMs ?? 0) + tickToMs(fold.endTick);
    }
    finally {
        await reader.close();
    }
}
/**
 * The wall clock, less all but the first hour or so of each absence. Every tick of a life is
 * replayed, so a month away would otherwise hold up the page for seconds, on every later visit.
 */
export async function wildClock(store, name) {
    const awayMs = Date.now() - ((await lastEpochMs(store, name)) ?? Date.now());
    const savedMs = Number(withStorage((storage) => storage.getItem(SKIPPED_KEY))) || 0;
    const skippedMs = Math.max(savedMs, awayMs - LONGEST_ABSENCE_MS);
    withStorage((storage) => storage.setItem(SKIPPED_KEY, String(skippedMs)));
    return { ...systemClock, epochMs: () => Date.now() - skippedMs };
}
