import { CHANNELS } from '@tidepet/core';
import { alignColumns, formatDuration, markdownTable, summaryMarkdown, summaryText, } from '@tidepet/projections';
const TOTALLED = [
    'durationMs',
    'toolCalls',
    'failedToolCalls',
    'declinedToolCalls',
    'errors',
    'agents',
    'waitingMs',
    'loopCount',
];
const COLUMNS = ['Pet', 'Format', 'Duration', 'Calls', 'Failed', 'Errors', 'Waited', 'Loops'];
export function byStart(left, right) {
    return (left.startedAt ?? '').localeCompare(right.startedAt ?? '');
}
export function summarisePetSet(pets) {
    const total = (figureOf) => pets.reduce((sum, pet) => sum + (figureOf(pet) ?? 0), 0);
    const totals = TOTALLED.map((key) => [key, total((pet) => pet[key])]);
    const activeMs = CHANNELS.map((channel) => [channel, total((pet) => pet.activeMs[channel])]);
    return {
        format: 'pets',
        ...Object.fromEntries(totals),
        activeMs: Object.fromEntries(activeMs),
        isEmpty: pets.every((pet) => pet.isEmpty),
        stateHash: null,
        pets: pets.toSorted(byStart),
    };
}
function rowOf(name, summary) {
    const { durationMs, toolCalls, failedToolCalls, errors, waitingMs, loopCount } = summary;
    const time = (timeMs) => (timeMs === null ? '?' : formatDuration(timeMs));
    const format = 'pets' in summary ? '' : summary.format;
    const cells = [name, format, time(durationMs), toolCalls, failedToolCalls, errors];
    return [...cells, time(waitingMs), loopCount].map((cell) => String(cell ?? '?'));
}
function rowsOf(set) {
    return [...set.pets.map((pet) => rowOf(pet.name, pet)), rowOf('All', set)];
}
export function petSetText(set) {
    if (set.pets.length === 0)
        return 'There are no pets to show.\n';
    const sections = set.pets.map((pet) => `Pet ${pet.name}\n${summaryText(pet)}`);
    return [`${alignColumns([COLUMNS, ...rowsOf(set)]).join('\n')}\n`, ...sections].join('\n');
}
export function petSetMarkdown(set) {
    const overview = set.pets.length === 0 ? 'There are no pets to show.' : markdownTable(COLUMNS, rowsOf(set));
    const sections = set.pets.map((pet) => summaryMarkdown(pet, `Pet ${pet.name}`));
    return [`# Tidepet report\n\n${overview}\n`, ...sections].join('\n');
}
