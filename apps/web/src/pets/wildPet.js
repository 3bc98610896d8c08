import { protobufCodec } from '@tidepet/codec-protobuf';
import { PetError } from '@tidepet/core';
import { openRecorder } from '@tidepet/runtime';
import { createIndexedDbStore } from '@tidepet/store-indexeddb';
import { openReader } from './memoryLog.js';
import { wildClock } from './wildClock.js';
const NAME = 'wild';
/** Undefined while another tab writes its life. */
async function takeCare(store, clock) {
    const codecs = { codec: protobufCodec, resumeCodecs: [protobufCodec] };
    try {
        return await openRecorder({ store, name: NAME, format: 'wild', wild: true, clock, ...codecs });
    }
    catch (error) {
        if (error instanceof PetError && error.code === 'log-locked')
            return undefined;
        throw error;
    }
}
function keptElsewhere() {
    return new PetError({
        code: 'wild-pet-elsewhere',
        message: 'Another tab is looking after the wild pet.',
        remedy: 'Touch it there, or close that tab.',
    });
}
async function openWildPet() {
    const store = createIndexedDbStore();
    const clock = await wildClock(store, NAME);
    let caring = takeCare(store, clock);
    await caring;
    return {
        reader: await openReader(store, NAME),
        clock,
        follow: true,
        async onLiveTouch(kind, x, y) {
            caring = caring.then((recorder) => recorder ?? takeCare(store, clock));
            const recorder = await caring;
            if (recorder === undefined)
                throw keptElsewhere();
            await recorder.touch(kind, x, y);
        },
        async close() {
            await (await caring)?.close();
            await store.close();
        },
    };
}
export const wildPet = {
    id: 'wild',
    title: 'Wild pet',
    caption: 'Lives in this browser',
    look: 'breathe',
    open: openWildPet,
};
