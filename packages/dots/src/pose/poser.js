import { POD_SIZE } from '@tidepet/core';
import { clamp } from '../maths.js';
import { beatOf, blendOver, formShareOf } from './beat.js';
import { hangOnSpine, loosenFill, moveEye, moveFin, placeBody, shadeBody, tearBody, } from './body.js';
import { DotBuffer } from './dots.js';
import { Formation } from './formation.js';
import { History } from './history.js';
import { moodOf } from './mood.js';
import { addPod, measurePresence } from './pod.js';
import { createRig } from './rig.js';
import { addSigns, MAX_SIGN_DOTS } from './signs.js';
import { bendSpine, createSpine } from './spine.js';
class PoseBuffer extends DotBuffer {
    roamX = 0;
    roamY = 0;
}
export function createPoser(skin) {
    const rig = createRig(skin);
    const tornCount = rig.along.length;
    const dots = new PoseBuffer(tornCount + POD_SIZE * rig.young.x.length + MAX_SIGN_DOTS);
    const flesh = { along: rig.along.slice(), across: rig.across.slice() };
    const spine = createSpine();
    const presence = new Float64Array(POD_SIZE);
    const formation = new Formation(rig);
    function pose(recentFrames, options = {}) {
        const fraction = clamp(options.tickFraction || 0, 0, 1);
        const history = new History(recentFrames, fraction, options.reducedMotion ?? false);
        const mood = moodOf(history);
        const beat = beatOf(history);
        mood.usesForms = options.expressionVersion !== 1;
        mood.form = mood.usesForms ? blendOver(beat, formShareOf) : 0;
        mood.pod = measurePresence(presence, history);
        mood.company = Math.max(mood.form, mood.pod);
        const isTorn = mood.usesForms && mood.tear > 0;
        dots.count = isTorn ? tornCount : rig.count;
        bendSpine(spine, rig, mood, beat);
        moveFin(flesh, rig, mood);
        moveEye(flesh, rig, mood);
        hangOnSpine(dots, flesh, rig, spine);
        shadeBody(dots, rig, mood);
        if (isTorn)
            tearBody(dots, rig, mood);
        if (mood.usesForms && mood.looseness > 0)
            loosenFill(dots, rig, mood);
        placeBody(dots, mood);
        if (mood.usesForms)
            formation.flow(dots, mood, beat);
        else
            formation.tint(dots, beat);
        addPod(dots, rig, mood, presence);
        addSigns(dots, rig, mood);
        dots.roamX = mood.roamX;
        dots.roamY = mood.roamY;
        return dots;
    }
    return { pose };
}
