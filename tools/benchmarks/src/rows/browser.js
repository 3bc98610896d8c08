import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { writeLogAtomically } from '@tidepet/store-file';
import { launchChromium } from '@tidepet/test-support/launchChromium';
import { builtCommand, scratchDirectory } from '../harness/scratch.js';
import { median } from '../harness/timing.js';
import { busyLog, HOUR_MS } from '../workload/busy.js';
const FRAMES_PER_RUN = 120;
const RUNS = 7;
const WARM_UPS = 2;
async function busyReport() {
    const directory = scratchDirectory();
    const [path, report] = [join(directory, 'log'), join(directory, 'report.html')];
    await writeLogAtomically({ path, codec: protobufCodec, events: [[...busyLog(HOUR_MS)]] });
    execFileSync(process.execPath, [builtCommand(), 'report', path, '--out', report]);
    return report;
}
async function awaitFrames(count) {
    for (let frame = 0; frame < count; frame++)
        await new Promise(requestAnimationFrame);
}
/** By Chromium's own count, which covers the player's timer as well as the drawing. */
async function scriptMsPerFrame(page) {
    const session = await page.context().newCDPSession(page);
    const timeDomain = process.env.TIDEPET_BENCH_CLOCK === 'cpu' ? 'threadTicks' : 'timeTicks';
    await session.send('Performance.enable', { timeDomain });
    const scriptMs = async () => {
        const { metrics } = await session.send('Performance.getMetrics');
        return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN);
    };
    const runsMs = [];
    for (let run = 0; run < WARM_UPS + RUNS; run++) {
        const beforeMs = await scriptMs();
        await page.evaluate(awaitFrames, FRAMES_PER_RUN);
        runsMs.push(((await scriptMs()) - beforeMs) / FRAMES_PER_RUN);
    }
    return median(runsMs.slice(WARM_UPS));
}
export async function measure() {
    const report = await busyReport();
    const browser = await launchChromium();
    try {
        const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
        await page.goto(pathToFileURL(report).href);
        await page.getByRole('button', { name: 'Pause' }).waitFor();
        return [
            {
                name: 'Browser at 1080p, playing a busy hour',
                value: await scriptMsPerFrame(page),
                unit: 'ms of script a frame',
                target: { atMost: 4 },
            },
            {
                name: "One busy hour's HTML report",
                value: statSync(report).size / 1000,
                unit: 'KB',
                target: { atMost: 1000 },
            },
        ];
    }
    finally {
        await browser.close();
    }
}
