import { setTimeout as sleep } from 'node:timers/promises';
import { percentOfCore, startDaemonProcess } from '../harness/daemonProcess.js';
import { builtCommand } from '../harness/scratch.js';
import { busyEvents } from '../workload/busy.js';
const QUIET_PETS = 10;
/** Node tidies its heap in the first seconds after work. */
const SETTLE_MS = 15000;
const WATCH_MS = 20000;
export async function measure() {
    const daemon = await startDaemonProcess(builtCommand());
    const headers = { Authorization: `Bearer ${daemon.token}` };
    const body = JSON.stringify(busyEvents(10000));
    for (let pet = 0; pet < QUIET_PETS; pet++) {
        const url = `${daemon.url}/v1/events?run=${pet}`;
        const answer = await fetch(url, { method: 'POST', headers, body });
        if (!answer.ok)
            throw new Error(await answer.text());
    }
    await sleep(SETTLE_MS);
    const before = await daemon.usage();
    await sleep(WATCH_MS);
    const after = await daemon.usage();
    await daemon.stop();
    const name = `Daemon, idle, with ${QUIET_PETS} quiet pets still open`;
    const value = percentOfCore(before, after);
    return [
        { name: `${name}: CPU`, value, unit: '% of a core', target: { atMost: 0.5 } },
        { name: `${name}: memory`, value: after.memoryMb, unit: 'MB', target: { atMost: 100 } },
    ];
}
