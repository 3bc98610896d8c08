import { compilePetTelemetry } from '@tidepet/core';
import type { Result } from '../harness/result.js';
import { medianMs } from '../harness/timing.js';
import { busyEvents, DAY_MS } from '../workload/busy.js';

export async function measure(): Promise<Result[]> {
  const events = busyEvents(DAY_MS).slice(0, 250_000);
  const value = await medianMs(() => compilePetTelemetry(events));
  const name = 'Compile 250,000 events';
  return [{ name, value, unit: 'ms', baseline: '1.7 s', target: { atMost: 400 } }];
}
