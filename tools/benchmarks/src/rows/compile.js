import { compilePetTelemetry } from '@tidepet/core';
import { medianMs } from '../harness/timing.js';
import { busyEvents, DAY_MS } from '../workload/busy.js';
export async function measure() {
    const events = busyEvents(DAY_MS).slice(0, 250000);
    const value = await medianMs(() => compilePetTelemetry(events));
    const name = 'Compile 250,000 events';
    return [{ name, value, unit: 'ms', baseline: '1.7 s', target: { atMost: 400 } }];
}
