import { bodiesOf, PETS, poster, RATE, stopAndCheck } from '../daemon/load.js';
import { startDaemonProcess } from '../harness/daemonProcess.js';
import type { Result } from '../harness/result.js';
import { builtCommand } from '../harness/scratch.js';
import { atEachSize, type Sized } from '../harness/size.js';

const WARM_UPS_PER_PET = 100;
const EVENTS_PER_PET = 100;

/** The worst case, with a sync for every event: each pet sends one as soon as its last is stored. */
async function measureAt(command: string, scale: number): Promise<Sized> {
  const daemon = await startDaemonProcess(command);
  const post = poster(daemon);
  const bodies = bodiesOf(WARM_UPS_PER_PET + EVENTS_PER_PET * scale, 1);
  const sendAll = async (some: readonly string[]): Promise<void> => {
    const sending = Array.from({ length: PETS }, async (_, pet) => {
      for (const body of some) await post(pet, body);
    });
    await Promise.all(sending);
  };
  await sendAll(bodies.slice(0, WARM_UPS_PER_PET));
  const before = await daemon.usage();
  await sendAll(bodies.slice(WARM_UPS_PER_PET));
  const after = await daemon.usage();
  await stopAndCheck(daemon, PETS * bodies.length);
  const eventCount = PETS * EVENTS_PER_PET * scale;
  const elapsedMs = after.atMs - before.atMs;
  const cpuMicroseconds = (1000 * (after.cpuMs - before.cpuMs)) / eventCount;
  const result = {
    name: `Daemon, ${PETS} pets, one event a request: the most it takes`,
    value: (eventCount * 1000) / elapsedMs,
    unit: 'events/s',
    note: `${cpuMicroseconds.toFixed(0)} µs of CPU each; the sender shares the machine`,
    target: { atLeast: RATE },
  };
  return { results: [result], timesMs: { 'A daemon stores single events': elapsedMs } };
}

export function measure(): Promise<Result[]> {
  const command = builtCommand();
  return atEachSize((scale) => measureAt(command, scale));
}
