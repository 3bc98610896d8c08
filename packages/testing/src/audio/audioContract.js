import { renderPetPCM } from '@tidepet/core';
import { check, contractCase } from '../contract.js';
const RATE_HZ = 48000;
const TICK_SECONDS = 1 / 30;
const START_SECONDS = 3600;
const AUDIBLE = 0.002;
/** Allows for 16-bit samples. */
const TOLERANCE = 1e-4;
function voice(delaySeconds, changes = {}) {
    const start = START_SECONDS + delaySeconds;
    const note = { duration: 0.1, frequency: 440, gain: 0.3, pan: 0, kind: 'tone' };
    return Object.freeze({ id: `note:${delaySeconds}`, start, ...note, ...changes });
}
const PHRASE = [voice(0, { pan: -0.5 }), voice(0.05, { kind: 'noise' }), voice(0.12, { pan: 1 })];
/** Moves the playhead as a player does, handing over each voice once it has started. */
async function perform(subject, voices, { from = 0, seconds = 0.5, stepSeconds = TICK_SECONDS } = {}) {
    let lastPlayhead = -1;
    for (let step = 0; step * stepSeconds < seconds; step++) {
        const playhead = START_SECONDS + from + step * stepSeconds;
        const due = voices.filter(({ start }) => start > lastPlayhead && start <= playhead);
        subject.output.play(Object.freeze(due), playhead);
        lastPlayhead = playhead;
        await subject.wait?.(stepSeconds);
    }
}
async function listen(subject) {
    await subject.output.close();
    return subject.heard();
}
function isAudible(sample) {
    return Math.abs(sample) > AUDIBLE;
}
function audibleSeconds(samples) {
    return Array.from(samples).filter(isAudible).length / RATE_HZ;
}
/** A device may add a delay, so the two are lined up at their first sound. */
function checkPhrase(heard, volume) {
    const expected = renderPetPCM(PHRASE, START_SECONDS * RATE_HZ, RATE_HZ / 4, RATE_HZ);
    const firstSound = Array.from(heard.left).findIndex(isAudible);
    check(firstSound >= 0, 'nothing was heard');
    const delay = firstSound - expected.left.findIndex((sample) => isAudible(sample * volume));
    for (const side of ['left', 'right']) {
        const wrong = expected[side].findIndex((sample, index) => Math.abs(sample * volume - (heard[side][index + delay] ?? 0)) > TOLERANCE);
        check(wrong < 0, `${side} sample ${wrong} is not the synthesiser's`);
    }
}
async function checkSilence(subject, resumeAt) {
    await perform(subject, [voice(0, { pan: -1, duration: 10 })], { seconds: 0.1 });
    subject.output.silence();
    await perform(subject, [voice(resumeAt, { pan: 1 })], { from: resumeAt });
    const { left, right } = await listen(subject);
    check(audibleSeconds(left) <= 0.1, 'a voice from before the silence went on sounding');
    check(audibleSeconds(right) > 0.08, 'a voice after the silence was not heard');
    check(right.length < 2 * RATE_HZ, 'the time that was skipped was played');
}
/** The rules of the audio port. `open` is called once for each. */
export function audioContract(open) {
    const rule = (name, run) => contractCase(name, async () => run(await open()));
    return [
        ...[0.007, TICK_SECONDS, 0.07].map((stepSeconds) => rule(`plays the synthesiser's samples in steps of ${Math.round(stepSeconds * 1000)} ms`, async (subject) => {
            await perform(subject, PHRASE, { stepSeconds });
            checkPhrase(await listen(subject), 1);
        })),
        rule('scales the sound by its volume', async (subject) => {
            subject.output.setVolume(0.5);
            await perform(subject, PHRASE);
            checkPhrase(await listen(subject), 0.5);
        }),
        rule('is silent at volume 0, and does not save the sound for later', async (subject) => {
            subject.output.setVolume(0);
            await perform(subject, PHRASE, { seconds: 0.4 });
            subject.output.setVolume(1);
            await perform(subject, [], { from: 0.4, seconds: 0.2 });
            check(audibleSeconds((await listen(subject)).left) === 0, 'a muted output was heard');
        }),
        rule('plays no backlog after a pause', (subject) => checkSilence(subject, 0.1)),
        rule('plays no backlog after a seek forward', (subject) => checkSilence(subject, 5)),
        rule('plays no backlog after a seek back', (subject) => checkSilence(subject, -60)),
        rule('can be silenced and closed twice before it has played', async (subject) => {
            subject.output.silence();
            await subject.output.close();
            check(audibleSeconds((await listen(subject)).left) === 0, 'an unused output was heard');
        }),
    ];
}
