import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { logAt, readLog } from '@tidepet/test-support/logs';
import { sessionFileOf } from '../harness/runScenario.js';
import { CANARY } from '../scenario.js';
export function filesIn(folder) {
    return readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => join(entry.parentPath, entry.name));
}
/** The folders in a folder, each of which is a log. */
function logsIn(folder) {
    return readdirSync(folder, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map((entry) => join(folder, entry.name));
}
export async function summaryOf(sandbox, log) {
    return JSON.parse((await sandbox.tidepet('info', '--json', log)).stdout);
}
async function logsOf(sandbox, agent, route) {
    if (route === 'hooks' || route === 'otlp')
        return logsIn(sandbox.path(route, 'pets'));
    if (route === 'session') {
        const file = sessionFileOf(sandbox, agent);
        const { stderr } = await sandbox.tidepet('import', file, '--out', sandbox.path(route, 'log'));
        expect(stderr).not.toContain('warning');
    }
    return logsIn(sandbox.path(route));
}
export async function recordedBy(sandbox, agent, route) {
    const logs = await logsOf(sandbox, agent, route);
    return { logs, summaries: await Promise.all(logs.map((log) => summaryOf(sandbox, log))) };
}
export function totalsOf(summaries) {
    const totals = { toolCalls: 0, failedToolCalls: 0, declinedToolCalls: 0, errors: 0 };
    for (const summary of summaries) {
        for (const key of Object.keys(totals))
            totals[key] += summary[key] ?? NaN;
    }
    return totals;
}
/** The files and logs that hold private text. A log is also read as events, in case it is packed. */
export async function leaksIn(files, logs) {
    const canary = new RegExp(CANARY, 'i');
    const leaks = files.filter((file) => canary.test(readFileSync(file, 'latin1')));
    for (const log of logs)
        if (canary.test(JSON.stringify(await readLog(logAt(log)))))
            leaks.push(log);
    return leaks;
}
