import { CHANNELS, createRandom } from '@tidepet/core';
import { formOf } from '../art/forms.js';
import { dotsAlong, lengthOf } from '../art/sketch.js';
import { TURN } from '../maths.js';
/** In a form's own units. It matches the spacing of the whale's outline. */
const BEAD_SPACING = 0.045;
const DUST_REACH = 0.13;
/** The share of the lent dots that is always on its way from the body to the form. */
const STREAM_SHARE = 0.1;
export function columnsOf(points) {
    return { x: Float64Array.from(points, ([x]) => x), y: Float64Array.from(points, ([, y]) => y) };
}
function rigForm({ lines, motion = 'sway' }, dotCount) {
    const beads = dotsAlong(lines, Math.min(dotCount, Math.ceil(lengthOf(lines) / BEAD_SPACING)));
    const random = createRandom(dotCount);
    const dust = dotsAlong(lines, dotCount - beads.length).map(([x, y]) => {
        const [reach, angle] = [DUST_REACH * (0.3 + 0.7 * random()), random() * TURN];
        return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    });
    return { ...columnsOf([...beads, ...dust]), beadCount: beads.length, motion };
}
/** By channel index. */
export function rigForms(skin, lentCount) {
    const dotCount = lentCount - Math.floor(lentCount * STREAM_SHARE);
    return CHANNELS.map((channel) => rigForm(formOf(skin, channel), dotCount));
}
