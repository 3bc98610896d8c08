import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSharedJson, sharedPath } from './paths.js';
function captureIn(folder, scenario) {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
    return {
        scenario,
        truth: JSON.parse(readFileSync(join(folder, 'truth.json'), 'utf8')),
        paths: (pattern) => names.filter((name) => pattern.test(name)).map((name) => join(folder, name)),
    };
}
/** The real runs of one agent, such as `codex`. Call it inside `describeNeeding(['../shared'])`. */
export function capturesOf(agent) {
    const releases = readdirSync(sharedPath('captures')).filter((name) => name.startsWith(`${agent}-`));
    return releases.flatMap((release) => {
        const folder = sharedPath('captures', release);
        return readdirSync(folder).map((scenario) => captureIn(join(folder, scenario), scenario));
    });
}
/** The small labelled inputs whose names match. */
export function casesNamed(pattern) {
    const labels = readSharedJson('cases/expected.json');
    return Object.entries(labels)
        .filter(([name]) => pattern.test(name))
        .map(([name, label]) => ({
        name,
        path: sharedPath('cases', label.input),
        expected: label.expect,
    }));
}
/** The truth's counts, under the names that a summary has for them. */
export function summaryCounts({ toolCalls, failed, declined }) {
    return { toolCalls, failedToolCalls: failed, declinedToolCalls: declined };
}
/** The canaries that got into a log, a report or any other JSON value. */
export function leakedCanaries({ truth }, stored) {
    const text = JSON.stringify(stored);
    return truth.canaries.filter((canary) => text.includes(canary));
}
