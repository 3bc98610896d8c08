import { protobufCodec } from '@tidepet/codec-protobuf';
import { PetError } from '@tidepet/core';
import type { Store } from '@tidepet/log';
import { openRecorder, type Clock, type Recorder } from '@tidepet/runtime';
import { createIndexedDbStore } from '@tidepet/store-indexeddb';
import { catchError, EMPTY, exhaustMap, first, interval } from 'rxjs';
import { openReader } from './memoryLog.js';
import type { OpenPet, Pet } from './pet.js';
import { wildClock } from './wildClock.js';

const NAME = 'wild';
/** A tab that only watches asks this often whether the one that looks after the pet has left. */
const TAKE_OVER_EVERY_MS = 600;

/** Undefined while another tab writes its life. */
async function takeCare(store: Store, clock: Clock): Promise<Recorder | undefined> {
  const codecs = { codec: protobufCodec, resumeCodecs: [protobufCodec] };
  try {
    return await openRecorder({ store, name: NAME, format: 'wild', wild: true, clock, ...codecs });
  } catch (error) {
    if (error instanceof PetError && error.code === 'log-locked') return undefined;
    throw error;
  }
}

function keptElsewhere(): PetError {
  return new PetError({
    code: 'wild-pet-elsewhere',
    message: 'Another tab is looking after the wild pet.',
    remedy: 'Touch it there, or close that tab.',
  });
}

async function openWildPet(): Promise<OpenPet> {
  const store = createIndexedDbStore();
  const clock = await wildClock(store, NAME);
  let caring = takeCare(store, clock);
  await caring;
  const tryAgain = (): Promise<Recorder | undefined> =>
    (caring = caring.then((recorder) => recorder ?? takeCare(store, clock)));
  const reader = await openReader(store, NAME);
  // A failure here is shown at the next touch, which waits for the same promise.
  const takingOver = interval(TAKE_OVER_EVERY_MS)
    .pipe(
      exhaustMap(tryAgain),
      first(Boolean),
      catchError(() => EMPTY),
    )
    .subscribe();
  return {
    reader,
    clock,
    follow: true,
    opensAtEnd: true,
    async onLiveTouch(kind, x, y) {
      const recorder = await tryAgain();
      if (recorder === undefined) throw keptElsewhere();
      await recorder.touch(kind, x, y);
    },
    async close() {
      takingOver.unsubscribe();
      await (await caring)?.close();
      await store.close();
    },
  };
}

export const wildPet: Pet = {
  id: 'wild',
  title: 'Wild pet',
  caption: 'Lives in this browser',
  look: 'breathe',
  hasNoAgent: true,
  open: openWildPet,
};
