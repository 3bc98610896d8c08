import { PetError } from '@tidepet/core';
import { Coverage } from '@tidepet/projections';
export const MAX_SPANS = 5000000;
const DAY_MS = 86400000;
const MAX_RUN_DAYS = 366;
const MAX_WORKING_DAYS = 31;
const MAX_EPOCH_MS = 8.64e15;
function tooLarge(check) {
    return new PetError({
        code: 'run-too-large',
        message: 'This run is too large to import.',
        check,
        remedy: 'Check its timestamps and their unit, or split the file.',
    });
}
export function checkSpanCount(count) {
    if (count > MAX_SPANS)
        throw tooLarge(`It has over ${MAX_SPANS} pieces of work.`);
}
/** Checked as each time is read, so that the error can name the line. */
export function checkTimeRange(fromMs, toMs) {
    if (Math.abs(fromMs) > MAX_EPOCH_MS)
        throw tooLarge('A time is not a date.');
    if (toMs - fromMs <= MAX_RUN_DAYS * DAY_MS)
        return;
    throw tooLarge(`Two of its times are over ${MAX_RUN_DAYS} days apart.`);
}
export function checkWorkingTime(spans, durationMs) {
    const limitMs = MAX_WORKING_DAYS * DAY_MS;
    if (durationMs <= limitMs)
        return;
    const coverage = new Coverage(0, 0);
    for (const span of spans)
        if (!span.isContainer)
            coverage.add(span.startMs, span.endMs);
    if (coverage.totals(durationMs, []).coveredMs <= limitMs)
        return;
    throw tooLarge(`Its work fills over ${MAX_WORKING_DAYS} days.`);
}
