import { CHANNELS } from '@tidepet/core';
import { CHANNEL_CAPTIONS } from '../text/caption.js';
import { formatClock, formatDuration } from '../text/duration.js';
const UNKNOWN = 'unknown';
const TIMING_NOTES = {
    order: 'This input has no times: it plays in order, and its durations are unknown.',
    partial: 'Only some lines of this input have times: the rest play in order between them.',
};
function duration(durationMs) {
    return durationMs === null ? UNKNOWN : formatDuration(durationMs);
}
function rowAt(atMs, ...cells) {
    return { atMs: Math.max(0, atMs), cells: [...cells.map(String), formatClock(atMs)] };
}
function callsFact({ toolCalls, failedToolCalls, declinedToolCalls }) {
    if (toolCalls === null)
        return 'unknown (a recording holds no calls)';
    return `${toolCalls} (${failedToolCalls} failed, ${declinedToolCalls} declined)`;
}
function factsOf(summary) {
    const started = summary.startedAt?.replace('T', ' ').replace(/\.\d+Z$/, ' UTC');
    return [
        ['Format', summary.format],
        ...Object.entries(summary.labels),
        ...(started === undefined ? [] : [['Started', started]]),
        ['Duration', duration(summary.durationMs)],
        ['Tool calls', callsFact(summary)],
        ['Errors', String(summary.errors)],
        ['Agents', String(summary.agents)],
        ['Waiting for a person', summary.waitingMs === 0 ? 'none' : duration(summary.waitingMs)],
        ['Suspected loops', String(summary.loopCount ?? UNKNOWN)],
        ['State hash', summary.stateHash],
    ];
}
function notesOf({ timing, format, isEmpty, isFinished, startMs, notes }) {
    return [
        format === 'demo' && 'This is a synthetic run: no agent did this work.',
        TIMING_NOTES[timing],
        isEmpty && 'No work was observed.',
        !isFinished && 'This log has no end: it is still being written, or its recorder was killed.',
        startMs > 0 && `It covers the history from ${formatClock(startMs)} on.`,
        ...notes,
    ].filter((note) => typeof note === 'string');
}
function channelTable({ activeMs }) {
    const timeOf = (channel) => activeMs[channel] ?? 0;
    const totalMs = CHANNELS.reduce((total, channel) => total + timeOf(channel), 0);
    const rows = CHANNELS.filter((channel) => timeOf(channel) > 0)
        .sort((left, right) => timeOf(right) - timeOf(left))
        .map((channel) => {
        const share = timeOf(channel) / totalMs;
        const percent = share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;
        const meaning = channel === 'human' ? 'With a person' : CHANNEL_CAPTIONS[channel];
        return { channel, share, cells: [channel, meaning, duration(timeOf(channel)), percent] };
    });
    return { title: 'Time by channel', columns: ['Channel', 'Meaning', 'Time', 'Share'], rows };
}
function stretchTable(title, stretches) {
    const rows = stretches.map(({ atMs, durationMs }) => rowAt(atMs, duration(durationMs)));
    return { title, columns: ['Lasted', 'At'], rows };
}
function cellText(cell) {
    if (typeof cell === 'boolean')
        return cell ? 'yes' : 'no';
    return String(typeof cell === 'number' ? Number(cell.toPrecision(12)) : (cell ?? UNKNOWN));
}
function pluginTable({ title, columns, rows }) {
    return { title, columns, rows: rows.map((cells) => ({ cells: cells.map(cellText) })) };
}
function tablesOf(summary) {
    return [
        ...summary.views.map(pluginTable),
        channelTable(summary),
        {
            title: 'Calls by tool',
            columns: ['Tool', 'Calls', 'Failed', 'Declined', 'Time', 'First at'],
            rows: summary.tools.map(({ atMs, label, calls, failed, declined, totalMs }) => rowAt(atMs, label, calls, failed, declined, duration(totalMs))),
        },
        {
            title: summary.errors > summary.failures.length ? 'First failures' : 'Failures',
            columns: ['What', 'At'],
            rows: summary.failures.map(({ atMs, label }) => rowAt(atMs, label)),
        },
        {
            title: 'Longest calls',
            columns: ['Tool', 'Took', 'Outcome', 'At'],
            rows: summary.longestCalls
                .slice(0, 5)
                .map((call) => rowAt(call.atMs, call.label, duration(call.durationMs), call.outcome)),
        },
        stretchTable('Longest waits for a person', summary.waits),
        stretchTable('Longest silences', summary.silences),
        {
            title: 'Suspected loops',
            columns: ['What', 'Repeats', 'At'],
            rows: summary.loops.map(({ atMs, label, repeats }) => rowAt(atMs, label, repeats)),
        },
        {
            title: 'Subagents',
            columns: ['Agent', 'Calls', 'Lasted', 'At'],
            rows: summary.subagents.map(({ atMs, name, toolCalls, durationMs }) => rowAt(atMs, name, toolCalls ?? UNKNOWN, duration(durationMs))),
        },
    ];
}
export function viewSummary(summary) {
    const tables = tablesOf(summary).filter((table) => table.rows.length > 0);
    return { facts: factsOf(summary), notes: notesOf(summary), tables };
}
