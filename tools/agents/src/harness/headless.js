import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@tidepet/test-support';
import { promptOf } from '../model/script.js';
import { shellWords } from './sandbox.js';
/** Runs the agent under `tidepet run`, once for each turn, into the folder `stream`. */
export async function runHeadless(sandbox, agent, { turns, terminateAtFile }) {
    const results = [];
    for (const turn of turns.keys()) {
        const out = sandbox.path('stream', String(turn));
        const recorder = shellWords(['tidepet', 'run', '--out', out, '--report', `${out}.html`, '--']);
        const args = shellWords(agent.headless(promptOf(turn), turn > 0));
        const script = `exec ${recorder} ${agent.name} ${agent.otlpWords ?? ''} ${args}`;
        const { child, ended } = sandbox.start(script);
        if (terminateAtFile !== undefined) {
            const file = join(sandbox.project, terminateAtFile);
            let output = '';
            child.stdout?.on('data', (chunk) => (output += chunk));
            // An agent may start a call before it tells of it.
            const isBusy = () => existsSync(file) && output.includes(terminateAtFile);
            await eventually(() => isBusy() || child.exitCode !== null);
            child.kill('SIGTERM');
        }
        const result = await ended;
        writeFileSync(sandbox.path(`stdout-${turn}.jsonl`), result.stdout);
        writeFileSync(sandbox.path(`stderr-${turn}.txt`), result.stderr);
        results.push(result);
    }
    return results;
}
