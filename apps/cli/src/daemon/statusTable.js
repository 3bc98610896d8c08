import { alignColumns, formatDuration } from '@tidepet/runtime';
import { counted } from '../io/messages.js';
const MAX_ENDED_ROWS = 10;
const HOUR_MS = 3600000;
const DAY_MS = 24 * HOUR_MS;
function roughly(durationMs) {
    if (durationMs < 60000)
        return `${Math.max(0, Math.floor(durationMs / 1000))} s`;
    if (durationMs < 2 * DAY_MS)
        return formatDuration(durationMs);
    return counted(Math.floor(durationMs / DAY_MS), 'day');
}
function whenOf(pet, nowEpochMs) {
    const { state, waitingSinceEpochMs, lastActiveEpochMs } = pet;
    if (waitingSinceEpochMs !== null)
        return `for ${roughly(nowEpochMs - waitingSinceEpochMs)}`;
    if (state === 'working')
        return 'now';
    return lastActiveEpochMs === null ? '' : `${roughly(nowEpochMs - lastActiveEpochMs)} ago`;
}
/** `pets` are in the order in which they are shown. */
export function statusTable(pets, showsAll) {
    const nowEpochMs = Date.now();
    const ended = pets.filter(({ state }) => state === 'ended');
    const hidden = new Set(showsAll ? [] : ended.slice(MAX_ENDED_ROWS));
    const rows = pets
        .filter((pet) => !hidden.has(pet))
        .map((pet) => {
        const { job = '', jobUrl = '' } = pet.labels;
        const jobText = `${job} ${jobUrl}`.trim();
        return [pet.name, pet.caption, whenOf(pet, nowEpochMs), pet.format, jobText];
    });
    const hasJobs = rows.some((cells) => cells.at(-1) !== '');
    const lines = alignColumns([['PET', 'STATE', 'WHEN', 'SOURCE', hasJobs ? 'JOB' : ''], ...rows]);
    if (hidden.size > 0)
        lines.push(`${hidden.size} more ended earlier; --all lists them.`);
    return `${lines.join('\n')}\n`;
}
