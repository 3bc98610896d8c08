import { MAX_TICK } from '@tidepet/core';
import { checkEqual } from '../contract.js';
import { checkCode, checkRefused, frameAt, sampleFrames, type StoreCase } from './rig.js';

/** The largest frame of several events that the log writes. */
const LARGE_FRAME_BYTES = 256 * 1024;

export const APPEND_CASES: readonly StoreCase[] = [
  {
    name: 'gives back every frame in order, however the appends were cut',
    async run(rig) {
      const frames = sampleFrames(600);
      const writer = await rig.create();
      for (const count of [1, 2, 0, 297, 1, 299]) {
        const start = writer.nextPosition;
        await writer.append(frames.slice(start, start + count), start);
        checkEqual(writer.nextPosition, start + count, 'nextPosition');
      }
      await rig.checkHolds(frames);
      await writer.close();
      await rig.checkHolds(frames);
    },
  },
  {
    name: 'keeps empty and large frames, repeated ticks and the highest tick',
    async run(rig) {
      const large = [1, 2, 3, 4, 5].map((tick) => frameAt(tick, 'events', LARGE_FRAME_BYTES));
      const frames = [frameAt(0, 'events', 0), frameAt(0), frameAt(0), ...large];
      frames.push(frameAt(MAX_TICK, 'checkpoint'));
      await (await rig.createWith(frames)).close();
      await rig.checkHolds(frames);
    },
  },
  {
    name: 'stores only the bytes of a view, and does not keep its buffer',
    async run(rig) {
      const buffer = Uint8Array.of(1, 2, 3, 4, 5);
      await rig.createWith([{ kind: 'events', tick: 0, bytes: buffer.subarray(1, 4) }]);
      buffer.fill(0);
      await rig.checkHolds([{ kind: 'events', tick: 0, bytes: Uint8Array.of(2, 3, 4) }]);
    },
  },
  {
    name: 'refuses an append that is not at the end',
    async run(rig) {
      const frames = sampleFrames(3);
      const writer = await rig.createWith(frames);
      for (const position of [0, 2, 4]) {
        const append = (): Promise<void> => writer.append([frameAt(99)], position);
        await checkRefused(append, 'position-conflict', `an append at ${position}`);
      }
      await rig.checkHolds(frames);
    },
  },
  {
    name: 'refuses a whole append in which a tick goes back or is not whole',
    async run(rig) {
      const writer = await rig.createWith([frameAt(10)]);
      for (const ticks of [[9], [11, 10], [10.5], [11, NaN]]) {
        const frames = ticks.map((tick) => frameAt(tick));
        await checkRefused(
          () => writer.append(frames, 1),
          'invalid-frame',
          `ticks ${ticks.join()}`,
        );
      }
      await writer.append([frameAt(10)], 1);
      await rig.checkHolds([frameAt(10), frameAt(10)]);
    },
  },
  {
    name: 'lets a new writer go on where the last one stopped',
    async run(rig) {
      const frames = sampleFrames(30);
      await (await rig.createWith(frames.slice(0, 10))).close();
      for (const start of [10, 20]) {
        const writer = await rig.openWriter();
        checkEqual(writer.nextPosition, start, 'nextPosition');
        await checkRefused(() => writer.append([frameAt(0)], start), 'invalid-frame', 'tick 0');
        await writer.append(frames.slice(start, start + 10), start);
        await writer.close();
      }
      await rig.checkHolds(frames);
    },
  },
  {
    name: 'never lets two writers both append at one position',
    async run(rig) {
      const first = await rig.createWith([frameAt(0)]);
      // A store may lock the second writer out, or refuse whichever append comes second.
      const second = await rig.openWriter().catch((error: unknown) => {
        checkCode(error, ['log-locked'], 'a second writer');
      });
      await (second ?? first).append([frameAt(1)], 1);
      await checkRefused(() => first.append([frameAt(2)], 1), 'position-conflict', 'the loser');
      await rig.checkHolds([frameAt(0), frameAt(1)]);
    },
  },
  {
    name: 'refuses appends after closing, and may be closed twice',
    async run(rig) {
      const writer = await rig.createWith([frameAt(0)]);
      await writer.close();
      await writer.close();
      await checkRefused(() => writer.append([frameAt(1)], 1), 'log-closed', 'a late append');
      await rig.checkHolds([frameAt(0)]);
    },
  },
];
