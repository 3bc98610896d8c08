import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import { createRandom } from '@tidepet/core';
import { createPoser, whale } from '@tidepet/dots';
import { openLog } from '@tidepet/log';
import { Replay } from '@tidepet/runtime';
import { writeLogAtomically } from '@tidepet/store-file';
import { temporaryDirectory } from '@tidepet/test-support';
import { BIRTH, CODECS, logAt, readLog, replayed, sampleLog } from '@tidepet/test-support/logs';

const RANDOM_TICKS = 40;
/** Around a checkpoint, and around the tick whose three seconds of history start at it. */
const EDGES = [-1, 0, 1, 89, 90, 91];

function ticksToTry(seed, endTick, checkpointTicks) {
  const random = createRandom(seed);
  const anywhere = Array.from({ length: RANDOM_TICKS }, () => Math.floor(random() * endTick));
  const edges = checkpointTicks.slice(0, 4).flatMap((tick) => EDGES.map((edge) => tick + edge));
  return [0, 1, 90, ...anywhere, ...edges, endTick].sort((left, right) => left - right);
}

test.each(
  [
    [CODECS[0], { wild: false, expressionVersion: 2 }, 1],
    [CODECS[1], { wild: true, expressionVersion: 2 }, 2],
    [CODECS[2], { wild: false, expressionVersion: 1 }, 3],
  ].map(([codec, traits, seed]) => [codec.name, traits, codec, seed]),
)('seeking equals straight playback in state and pose: %s, %j', async (_, traits, codec, seed) => {
  const path = join(temporaryDirectory(), 'pet');
  const events = sampleLog(seed, 200).with(0, { ...BIRTH, pet: { ...BIRTH.pet, ...traits } });
  await writeLogAtomically({ path, codec, events: [events], segmentBytes: 5000 });
  const { checkpointTicks } = await readLog(logAt(path));
  expect(checkpointTicks.length).toBeGreaterThan(8);

  const reader = await openLog({ ...logAt(path), codecs: CODECS });
  const straight = await Replay.at(reader, 0);
  const [straightPoser, seekingPoser] = [createPoser(whale), createPoser(whale)];
  for (const tick of ticksToTry(seed, replayed(events).tick, checkpointTicks)) {
    await straight.playTo(tick);
    const seeking = await Replay.at(reader, tick);
    expect([tick, seeking.stateHash(), seeking.frame]).toEqual([
      tick,
      straight.stateHash(),
      straight.frame,
    ]);
    const expected = straightPoser.pose(straight.recentFrames, traits);
    const found = seekingPoser.pose(seeking.recentFrames, traits);
    expect(found.count).toBeGreaterThan(100);
    expect([tick, isDeepStrictEqual(shown(found), shown(expected))]).toEqual([tick, true]);
    await seeking.close();
  }
  await straight.close();
});

/** A pose's buffers are longer than its count, and hold leftovers there. */
function shown(pose) {
  return Object.entries(pose).map(([key, value]) => {
    return [key, ArrayBuffer.isView(value) ? value.subarray(0, pose.count) : value];
  });
}
