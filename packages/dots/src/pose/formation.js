import { ease, mix } from '../maths.js';
import { AT_REST } from './beat.js';
import { DotBuffer, POSE_HALF_HEIGHT, ROLES } from './dots.js';
import { placeFigure } from './figure.js';
/** The share of a blend over which the dots set off, one after another. */
const STAGGER = 0.45;
const CEILING = 0.01 - POSE_HALF_HEIGHT;
function copyLent(into, from, { lentFrom, count }) {
    for (let dot = lentFrom; dot < count; dot++) {
        into.x[dot] = from.x[dot];
        into.y[dot] = from.y[dot];
        into.radius[dot] = from.radius[dot];
        into.alpha[dot] = from.alpha[dot];
        into.ink[dot] = from.ink[dot];
        into.role[dot] = from.role[dot];
    }
}
/** Moves the lent dots out of the body, from form to form, and home again. */
export class Formation {
    rig;
    #home;
    #figure;
    /** When each dot sets off, as a share of a blend. Those near the head go first. */
    #delays;
    constructor(rig) {
        this.rig = rig;
        const { lentFrom, count } = rig;
        this.#home = new DotBuffer(count);
        this.#figure = new DotBuffer(count);
        this.#delays = rig.chance.map((chance, dot) => STAGGER * ((0.7 * (dot - lentFrom)) / (count - lentFrom) + 0.3 * chance));
    }
    flow(dots, mood, { from, changes }) {
        const { rig } = this;
        if (changes.some(({ to }) => to === AT_REST))
            copyLent(this.#home, dots, rig);
        if (from !== AT_REST)
            placeFigure(dots, from, dots, rig, mood);
        for (const { to, progress } of changes) {
            if (to !== AT_REST)
                placeFigure(this.#figure, to, dots, rig, mood);
            this.#fly(dots, to === AT_REST ? this.#home : this.#figure, progress);
        }
    }
    /** Without forms, the lent dots stay in the body and take the channel's colour. */
    tint({ ink }, { from, changes }) {
        const { lentFrom, count } = this.rig;
        for (let dot = lentFrom; dot < count; dot++) {
            let channel = from;
            for (const { to, progress } of changes) {
                if (progress > this.#delays[dot] + (1 - STAGGER) / 2)
                    channel = to;
            }
            if (channel !== AT_REST)
                ink[dot] = channel;
        }
    }
    #fly({ x, y, radius, alpha, ink, role }, goal, progress) {
        const { lentFrom, count } = this.rig;
        const delays = this.#delays;
        for (let dot = lentFrom; dot < count; dot++) {
            const share = ease((progress - delays[dot]) * (1 / (1 - STAGGER)));
            if (share === 0)
                continue;
            const wayX = goal.x[dot] - x[dot];
            // The way bows upwards, so that the dots stream like a spout.
            const lift = 0.6 * Math.abs(wayX) * share * (1 - share);
            x[dot] += wayX * share;
            y[dot] = Math.max(CEILING, mix(y[dot], goal.y[dot], share) - lift);
            radius[dot] = mix(radius[dot], goal.radius[dot], share);
            alpha[dot] = mix(alpha[dot], goal.alpha[dot], share);
            if (share > 0.4)
                ink[dot] = goal.ink[dot];
            role[dot] = share < 0.98 ? ROLES.drop : goal.role[dot];
        }
    }
}
