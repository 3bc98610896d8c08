import { arc, curve, dotsAlong, path } from '../art/sketch.js';
import { ease, fractionOf, mix, scatter, wave } from '../maths.js';
import { FOAM_INK, HUMAN_INK } from '../palette.js';
import { DOT_RADIUS, POSE_HALF_HEIGHT, POSE_HALF_WIDTH } from './dots.js';
import { formCentreX, formCentreY, formScale } from './figure.js';
const SPOUT_DOTS = 72;
const BUBBLES = 4;
const BUBBLE_DOTS = 12;
const RINGS = 3;
const RING_DOTS = 84;
const SNORES = 3;
const LETTER_Z = dotsAlong([path(-1, -1, 1, -1, -1, 1, 1, 1)], 19);
const QUESTION_MARK = [
    ...dotsAlong([[...arc([0, -0.5], 0.5, 0.48, 0.5, 1.1), ...curve(0.4, -0.2, 0.05, 0.1, 0, 0.45)]], 18),
    ...path(0, 0.92, 0, 1),
];
const UNSEEN = 0.01;
export const MAX_SIGN_DOTS = SPOUT_DOTS +
    BUBBLES * BUBBLE_DOTS +
    RINGS * RING_DOTS +
    SNORES * LETTER_Z.length +
    QUESTION_MARK.length;
/** Signs fade out as they near the edge of the pose. */
function addSign(dots, x, y, alpha, ink) {
    const room = Math.min(POSE_HALF_WIDTH - Math.abs(x), POSE_HALF_HEIGHT - Math.abs(y));
    if (room > 0)
        dots.add(x, y, DOT_RADIUS * 0.85, alpha * Math.min(1, room * 50), ink);
}
function addSpout(dots, x, y, seconds, breath) {
    const height = Math.min(0.2, y + POSE_HALF_HEIGHT - 0.02) * breath;
    for (let drop = 0; drop < SPOUT_DOTS; drop++) {
        const age = fractionOf(seconds * 0.7 + scatter(drop));
        const spread = (drop % 2 ? 1 : -1) * (drop % 4 < 2 ? 0.13 : 0.07);
        const rise = (drop % 4 < 2 ? 2.3 : 2.7) * age * (1.2 - age);
        const alpha = breath * ease((1 - age) * 4);
        addSign(dots, x + spread * age * age, y - 0.015 - height * rise, alpha, FOAM_INK);
    }
}
function addBubbles(dots, x, y, mood) {
    for (let bubble = 0; bubble < BUBBLES; bubble++) {
        const age = fractionOf(mood.seconds * 0.7 + bubble / BUBBLES);
        const centreX = x + (scatter(bubble) - 0.5) * 0.3 * age;
        const size = mix(0.006, 0.028, age);
        const alpha = mood.wake * ease((1 - age) * 4);
        for (let dot = 0; dot < BUBBLE_DOTS; dot++) {
            const dotY = y - 0.02 - age * 0.22 + size * wave(dot / BUBBLE_DOTS);
            addSign(dots, centreX + size * wave(dot / BUBBLE_DOTS + 0.25), dotY, alpha, FOAM_INK);
        }
    }
}
function addSnores(dots, x, y, mood) {
    for (let snore = 0; snore < SNORES; snore++) {
        const age = fractionOf(mood.seconds / 7 + (snore + 0.45) / SNORES);
        const size = mix(0.014, 0.038, age);
        const centreX = x + age * 0.24 * mood.side;
        const centreY = y - 0.04 - age * 0.22;
        const alpha = mood.doze * 0.6 * ease(age * 7) * ease((1 - age) * 6);
        for (const point of LETTER_Z) {
            addSign(dots, centreX + point[0] * size, centreY + point[1] * size, alpha, FOAM_INK);
        }
    }
}
function addQuestion(dots, x, y, mood) {
    const size = mix(0.05, 0.07, mood.approach);
    const hop = mood.call * 0.02 * Math.abs(Math.sin(mood.seconds * 3.8));
    const centreX = x - 0.1 * mood.side;
    const centreY = Math.max(size + 0.02 - POSE_HALF_HEIGHT, y - 0.05 - size - hop);
    for (const point of QUESTION_MARK) {
        addSign(dots, centreX + point[0] * size, centreY + point[1] * size, mood.orient, HUMAN_INK);
    }
}
/** One steady ring as the pet approaches, and rings that spread as it calls. */
function addRings(dots, mood) {
    const [x, y] = [formCentreX(mood), formCentreY(mood)];
    for (let ring = 0; ring < RINGS; ring++) {
        const age = fractionOf(mood.seconds * 0.5 + (ring + 0.7) / (RINGS - 1));
        const spreading = mood.call * ease(age * 8 + 0.2) * ease((1 - age) * 3);
        const isSteady = ring === 0;
        const alpha = isSteady ? mood.approach * 0.8 : spreading;
        const size = formScale(mood) * (isSteady ? 0.205 : mix(0.205, 0.3, age));
        if (alpha < UNSEEN)
            continue;
        for (let dot = 0; dot < RING_DOTS; dot++) {
            const turns = dot / RING_DOTS;
            addSign(dots, x + size * wave(turns + 0.25), y + size * wave(turns), alpha, HUMAN_INK);
        }
    }
}
/** Dots that are no part of the body: breath, bubbles, snores, questions and calls. */
export function addSigns(dots, rig, mood) {
    const [x, y] = [dots.x[rig.blowhole] ?? 0, dots.y[rig.blowhole] ?? 0];
    const breath = mood.breathe * (1 - mood.company) * (1 - mood.orient);
    if (breath > UNSEEN)
        addSpout(dots, x, y, mood.seconds, breath);
    if (mood.wake > UNSEEN)
        addBubbles(dots, x, y, mood);
    if (mood.doze > UNSEEN)
        addSnores(dots, x, y, mood);
    if (mood.orient > UNSEEN)
        addQuestion(dots, x, y, mood);
    if (mood.approach > UNSEEN && mood.usesForms)
        addRings(dots, mood);
}
