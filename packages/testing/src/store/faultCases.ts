import { RetryingWriter, type LogFrame, type StoreWriter } from '@tidepet/log';
import { check, checkEqual } from '../contract.js';
import { checkRefused, NAME, sampleFrames, type Rig, type StoreCase } from './rig.js';

const RETRY_MS = 3000;

/** The log's own retry, after an append that stores only its first frames and then rejects. */
async function checkRetry(rig: Rig, storedCount: number): Promise<void> {
  const frames = sampleFrames(12);
  const writer = await rig.createWith(frames.slice(0, 2));
  const failing: StoreWriter = {
    header: writer.header,
    nextPosition: writer.nextPosition,
    async append(added: readonly LogFrame[], position: number) {
      await writer.append(added.slice(0, storedCount), position);
      throw new Error('The connection was lost.');
    },
    close: () => writer.close(),
  };
  const retrying = new RetryingWriter(
    failing,
    { store: rig.store, name: NAME, retryMs: RETRY_MS },
    2,
  );
  try {
    await retrying.append(frames.slice(2, 8));
    await retrying.append(frames.slice(8));
  } finally {
    await retrying.close();
  }
  await rig.checkHolds(frames);
}

export const FAULT_CASES: readonly StoreCase[] = [
  { name: 'loses nothing when an append is rejected', run: (rig) => checkRetry(rig, 0) },
  { name: 'repeats nothing when an append is stored in part', run: (rig) => checkRetry(rig, 4) },
  { name: "repeats nothing when an append's answer is lost", run: (rig) => checkRetry(rig, 6) },
  {
    name: 'refuses an append that it has stored already',
    async run(rig) {
      const frames = sampleFrames(3);
      await (await rig.createWith(frames)).close();
      const writer = await rig.openWriter();
      await checkRefused(() => writer.append(frames, 0), 'position-conflict', 'the repeat');
      await rig.checkHolds(frames);
    },
  },
  {
    name: 'stores an append once when it is sent again while it is still under way',
    async run(rig) {
      // With one tick, only their position shows that they are a repeat.
      const frames = sampleFrames(5).map((frame) => ({ ...frame, tick: 0 }));
      const writer = await rig.createWith(frames.slice(0, 2));
      const tries = await Promise.allSettled([0, 1].map(() => writer.append(frames.slice(2), 2)));
      check(
        tries.some(({ status }) => status === 'fulfilled'),
        'one of the two must succeed',
      );
      await writer.close();
      checkEqual((await rig.openWriter()).nextPosition, frames.length, 'nextPosition');
      await rig.checkHolds(frames);
    },
  },
];
