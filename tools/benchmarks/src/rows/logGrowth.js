import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { growth } from '../harness/result.js';
import { builtCommand, scratchDirectory } from '../harness/scratch.js';
import { writeBusyHours } from '../workload/longLog.js';
const HOUR_COUNT = 24;
/** The collector's timing moves a peak by some megabytes from run to run. */
const MEMORY_ALLOWANCE = 1.1;
const USAGE_PROBE = `process.on('exit', () => {
  require('node:fs').writeFileSync('usage.json', JSON.stringify(process.resourceUsage()));
});`;
/** `convert` reads and writes a whole log, so it stands for writing. */
const COMMANDS = [
    { words: ['convert', '--codec', 'protobuf'], out: ['--out', 'copy'] },
    { words: ['verify'], out: [] },
    { words: ['info'], out: [] },
    { words: ['export', '--format', 'json-v2'], out: ['--out', 'pet.json'] },
    { words: ['export', '--format', 'protobuf'], out: ['--out', 'pet.pb'] },
];
function usageOf(args) {
    const cwd = scratchDirectory();
    writeFileSync(join(cwd, 'probe.cjs'), USAGE_PROBE);
    execFileSync(process.execPath, ['--require', './probe.cjs', ...args], { cwd, stdio: 'pipe' });
    const usage = JSON.parse(readFileSync(join(cwd, 'usage.json'), 'utf8'));
    return {
        cpuMs: (usage.userCPUTime + usage.systemCPUTime) / 1000,
        peakMb: (usage.maxRSS * 1024) / 1e6,
    };
}
function memoryGrowth(name, once, tenTimes) {
    return {
        name,
        value: tenTimes.peakMb / once.peakMb,
        unit: '× the memory',
        note: `${Math.round(once.peakMb)} MB, then ${Math.round(tenTimes.peakMb)} MB`,
        target: { atMost: MEMORY_ALLOWANCE },
    };
}
export async function measure() {
    const command = builtCommand();
    const short = await writeBusyHours(HOUR_COUNT);
    const long = await writeBusyHours(10 * HOUR_COUNT);
    return COMMANDS.flatMap(({ words, out }) => {
        const once = usageOf([command, ...words, short.path, ...out]);
        const tenTimes = usageOf([command, ...words, long.path, ...out]);
        const name = `\`${words.join(' ')}\` of a busy ${10 * HOUR_COUNT} h log against ${HOUR_COUNT} h, one run`;
        return [
            growth(`${name}: CPU time`, once.cpuMs, tenTimes.cpuMs),
            memoryGrowth(`${name}: peak memory`, once, tenTimes),
        ];
    });
}
