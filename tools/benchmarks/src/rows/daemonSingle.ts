import { bodiesOf, PETS, poster, RATE, stopAndCheck } from '../daemon/load.js';
import { SCALE } from '../daemon/scale.js';
import { startDaemonProcess } from '../harness/daemonProcess.js';
import type { Result } from '../harness/result.js';
import { builtCommand } from '../harness/scratch.js';

const WARM_UPS_PER_PET = 100;
const EVENTS_PER_PET = 100 * SCALE;

/** The worst case, with a sync for every event: each pet sends one as soon as its last is stored. */
export async function measure(): Promise<Result[]> {
  const daemon = await startDaemonProcess(builtCommand());
  const post = poster(daemon);
  const bodies = bodiesOf(WARM_UPS_PER_PET + EVENTS_PER_PET, 1);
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
  const cpuMicroseconds = (1000 * (after.cpuMs - before.cpuMs)) / (PETS * EVENTS_PER_PET);
  return [
    {
      name: `Daemon, ${PETS} pets, one event a request: the most it takes`,
      value: (PETS * EVENTS_PER_PET * 1000) / (after.atMs - before.atMs),
      unit: 'events/s',
      note: `${cpuMicroseconds.toFixed(0)} µs of CPU each; the sender shares the machine`,
      target: { atLeast: RATE },
    },
  ];
}
