import { protobufCodec } from '@tidepet/codec-protobuf';
import { createRandom, tickAtMs } from '@tidepet/core';
import { openLog } from '@tidepet/log';
import { createPlayer, Replay, type Projection } from '@tidepet/runtime';
import type { Result } from '../harness/result.js';
import { medianMs } from '../harness/timing.js';
import { HOUR_MS } from '../workload/busy.js';
import { writeBusyHours } from '../workload/longLog.js';

const TARGET_MS = 25;

/** Each run opens the log afresh, and ends with the three seconds of frames that a pose needs. */
async function measureSeek(name: string, hourCount: number): Promise<Result> {
  const log = await writeBusyHours(hourCount);
  const random = createRandom(hourCount);
  async function openAndSeek(): Promise<void> {
    const tick = tickAtMs(random() * hourCount * HOUR_MS);
    const reader = await openLog({ ...log, codecs: [protobufCodec] });
    const replay = await Replay.at(reader, tick);
    if (replay.tick !== tick) throw new Error(`The seek to ${tick} ended at ${replay.tick}.`);
    await replay.close();
    await reader.close();
  }
  const value = await medianMs(openAndSeek, { runs: 101, warmUps: 10 });
  return { name, value, unit: 'ms', target: { atMost: TARGET_MS } };
}

function counter(name: string): Projection<{ count: number }> {
  return {
    name,
    initial: () => ({ count: 0 }),
    evolve: (state, event) => (event.type === 'span-ended' ? { count: state.count + 1 } : state),
  };
}

async function measureSeekWithProjections(): Promise<Result> {
  const reader = await openLog({ ...(await writeBusyHours(24)), codecs: [protobufCodec] });
  const projections = ['first', 'second', 'third'].map(counter);
  const player = await createPlayer({ reader, projections, paused: true });
  await player.surveyed;
  const random = createRandom(1);
  const seek = (): Promise<void> => player.seek(tickAtMs(random() * 24 * HOUR_MS));
  const value = await medianMs(seek, { runs: 101, warmUps: 10 });
  await player.close();
  await reader.close();
  const name = 'Seek in a busy 24 h log with three projections';
  return { name, value, unit: 'ms', target: { atMost: TARGET_MS } };
}

export async function measure(): Promise<Result[]> {
  const day = await measureSeek('Open a busy 24 h log and seek anywhere', 24);
  return [
    { ...day, baseline: '3.4 to 8.5 s to load' },
    await measureSeekWithProjections(),
    await measureSeek('Open a busy 240 h log and seek anywhere', 240),
  ];
}
