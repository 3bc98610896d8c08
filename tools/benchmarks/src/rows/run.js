import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PEAK_PROBE } from '../harness/peakProbe.js';
import { builtCommand, scratchDirectory } from '../harness/scratch.js';
import { median, percentile99 } from '../harness/timing.js';
const OUTPUT_BYTES = 100000000;
const RESULT_BYTES = 4000;
const ROUNDS = 3;
const PACED_CALLS = 1000;
/** Prints Claude Code's stream: a call and its result, each stamped as it is written. */
const AGENT = `
const [calls, pauseMs] = process.argv.slice(2).map(Number);
const { writeSync } = await import('node:fs');
const { setTimeout: sleep } = await import('node:timers/promises');
const content = 'x'.repeat(${RESULT_BYTES});
function print(type, block) {
  const sentNs = String(process.hrtime.bigint());
  const line = { sentNs, type, session_id: 's', parent_tool_use_id: null, message: { content: [block] } };
  writeSync(1, JSON.stringify(line) + '\\n');
}
for (let call = 0; call < calls; call++) {
  print('assistant', { type: 'tool_use', id: 'c' + call, name: 'Bash', input: { call } });
  print('user', { type: 'tool_result', tool_use_id: 'c' + call, content });
  if (pauseMs > 0) await sleep(pauseMs);
}`;
async function readDelaysMs(output) {
    const delaysMs = [];
    for await (const line of createInterface({ input: output })) {
        const sentNs = BigInt(line.split('"', 4)[3] ?? '');
        delaysMs.push(Number(process.hrtime.bigint() - sentNs) / 1e6);
    }
    return delaysMs;
}
async function runAround(command, calls, pauseMs) {
    const cwd = scratchDirectory();
    writeFileSync(join(cwd, 'agent.mjs'), AGENT);
    writeFileSync(join(cwd, 'probe.cjs'), PEAK_PROBE);
    const agent = [process.execPath, 'agent.mjs', String(calls), String(pauseMs)];
    const args = ['--require', './probe.cjs', command, 'run', '--out', 'log', '--', ...agent];
    const startMs = performance.now();
    const child = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
    const [delaysMs, [code]] = await Promise.all([readDelaysMs(child.stdout), once(child, 'close')]);
    const totalMs = performance.now() - startMs;
    if (code !== 0 || delaysMs.length !== 2 * calls)
        throw new Error('Output was lost.');
    const peakMb = (Number(readFileSync(join(cwd, 'probe.cjs.kib'), 'utf8')) * 1024) / 1e6;
    return { peakMb, totalMs, delaysMs };
}
export async function measure() {
    const command = builtCommand();
    const floods = [];
    for (let round = 0; round < ROUNDS; round++) {
        floods.push(await runAround(command, OUTPUT_BYTES / RESULT_BYTES, 0));
    }
    const floodDelaysMs = floods.flatMap(({ delaysMs }) => delaysMs);
    const paced = await runAround(command, PACED_CALLS, 5);
    const delay = (name, delaysMs) => ({
        name,
        value: percentile99(delaysMs),
        unit: 'ms',
        note: `median ${median([...delaysMs]).toFixed(2)} ms`,
        target: { atMost: 10 },
    });
    return [
        {
            name: '`run` around a command that prints 100 MB: peak memory',
            value: median(floods.map(({ peakMb }) => peakMb)),
            unit: 'MB',
            note: `${(median(floods.map(({ totalMs }) => totalMs)) / 1000).toFixed(1)} s in all`,
            target: { atMost: 150 },
        },
        delay('`run`: p99 delay of a line, in that flood', floodDelaysMs),
        delay('`run`: p99 delay of a line, at a call every 5 ms', paced.delaysMs),
    ];
}
