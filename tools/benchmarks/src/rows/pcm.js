import { PetWorld, renderPetPCM } from '@tidepet/core';
import { medianMs } from '../harness/timing.js';
import { busyTape } from '../workload/busy.js';
const RATE_HZ = 48000;
const SECONDS = 600;
/** For each second of busy work, the voices that sound in it. */
function voicesBySecond() {
    const world = new PetWorld([], busyTape(SECONDS * 1000));
    let sounding = [...world.voices];
    return Array.from({ length: SECONDS }, (_, second) => {
        world.step(1);
        sounding = [...sounding, ...world.voices].filter(({ start, duration }) => {
            return start + duration > second;
        });
        return sounding;
    });
}
export async function measure() {
    const blocks = voicesBySecond();
    const elapsedMs = await medianMs(() => {
        blocks.forEach((voices, second) => renderPetPCM(voices, second * RATE_HZ, RATE_HZ, RATE_HZ));
    });
    return [
        {
            name: 'PCM at 48 kHz, busy work in blocks of 1 s',
            value: (SECONDS * 1000) / elapsedMs,
            unit: '× real time',
            baseline: '150 to 190 times',
            target: { atLeast: 1000 },
        },
    ];
}
