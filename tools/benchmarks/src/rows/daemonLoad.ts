import { setTimeout as sleep } from 'node:timers/promises';
import { bodiesOf, PETS, poster, RATE, stopAndCheck } from '../daemon/load.js';
import { percentOfCore, startDaemonProcess } from '../harness/daemonProcess.js';
import type { DaemonProcess, Usage } from '../harness/daemonProcess.js';
import type { Result } from '../harness/result.js';
import { builtCommand } from '../harness/scratch.js';
import { median, percentile99 } from '../harness/timing.js';

const BATCH_SIZE = 5;
const WARM_UP_SECONDS = 10;
const SECONDS = 60;
const EVENTS_PER_PET = (RATE * (WARM_UP_SECONDS + SECONDS)) / PETS;

/** Sends on a fixed schedule, and times each request from when it was due, so a backlog counts. */
async function sendLoad(daemon: DaemonProcess): Promise<number[]> {
  const post = poster(daemon);
  const bodies = bodiesOf(EVENTS_PER_PET, BATCH_SIZE);
  const count = bodies.length * PETS;
  const delaysMs: number[] = [];
  let answeredCount = 0;
  const startMs = performance.now();
  for (let index = 0; index < count; index++) {
    const dueMs = (index * BATCH_SIZE * 1000) / RATE;
    while (performance.now() - startMs < dueMs) await sleep(1);
    void post(index % PETS, bodies[Math.floor(index / PETS)] ?? '').then(() => {
      answeredCount++;
      if (dueMs >= WARM_UP_SECONDS * 1000) delaysMs.push(performance.now() - startMs - dueMs);
    });
  }
  while (answeredCount < count) await sleep(10);
  return delaysMs;
}

/** One sample a second, after the warm-up. */
async function watchUsage(daemon: DaemonProcess): Promise<Usage[]> {
  const samples: Usage[] = [];
  const startMs = performance.now() + WARM_UP_SECONDS * 1000;
  for (let second = 0; second < SECONDS; second++) {
    await sleep(Math.max(0, startMs + second * 1000 - performance.now()));
    samples.push(await daemon.usage());
  }
  return samples;
}

async function steadyLoad(daemon: DaemonProcess): Promise<Result[]> {
  const [delaysMs, samples] = await Promise.all([sendLoad(daemon), watchUsage(daemon)]);
  await stopAndCheck(daemon, PETS * EVENTS_PER_PET);

  const name = `Daemon, ${PETS} pets at 5,000 events/s for ${SECONDS} s, ${BATCH_SIZE} a request`;
  const cpu = percentOfCore(samples[0] as Usage, samples.at(-1) as Usage).toFixed(0);
  const memoriesMb = samples.map(({ memoryMb }) => memoryMb);
  const earlyMb = Math.max(...memoriesMb.slice(0, SECONDS / 2));
  const lateMb = Math.max(...memoriesMb.slice(SECONDS / 2));
  return [
    {
      name: `${name}: p99 acknowledgement`,
      value: percentile99(delaysMs),
      unit: 'ms',
      note: `median ${median(delaysMs).toFixed(1)} ms; ${cpu}% of a core; none lost`,
      target: { atMost: 100 },
    },
    {
      name: `${name}: peak memory, second half over first`,
      value: lateMb / earlyMb,
      unit: '×',
      note: `${earlyMb.toFixed(0)} MB, then ${lateMb.toFixed(0)} MB`,
      target: { atMost: 1.1 },
    },
  ];
}

export async function measure(): Promise<Result[]> {
  return steadyLoad(await startDaemonProcess(builtCommand()));
}
