import { Command } from '../harness/command.js';
import type { Result } from '../harness/result.js';
import { atEachSize, type Sized } from '../harness/size.js';
import { writeBusyHours } from '../workload/longLog.js';

const NAME = 'A binary export of 20 busy hours';

async function measureAt(scale: number): Promise<Sized> {
  const command = new Command();
  const { path } = await writeBusyHours(20 * scale);
  const startMs = performance.now();
  const value = command.peakMb('export', path, '--format', 'protobuf', '--out', 'pet.pb');
  const tookMs = performance.now() - startMs;
  const note = `${(tookMs / 1000).toFixed(1)} s`;
  return {
    results: [{ name: `${NAME}: peak memory`, value, unit: 'MB', note, target: { atMost: 200 } }],
    timesMs: { [NAME]: tookMs },
  };
}

export function measure(): Promise<Result[]> {
  return atEachSize(measureAt);
}
