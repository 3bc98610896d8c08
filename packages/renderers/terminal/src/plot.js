import { ROLES } from '@tidepet/dots';
const FAINTEST_ALPHA = 0.2;
/** Below this, the weave thins, so that dimming shows without colour. */
const DIM_ALPHA = 0.45;
// In the units of a pose.
const LINE_JOIN = 0.02;
const FILL_REACH = 0.019;
/** With fewer pins than this to a unit, fill would hide the lines. */
const MIN_FILL_SCALE = 36;
function markOf(dots, dot, weight) {
    const alpha = dots.alpha[dot];
    return { ink: dots.ink[dot], alpha, strength: alpha * weight };
}
function plotLine(pins, dots, dot) {
    const [x, y] = [dots.x[dot], dots.y[dot]];
    const backX = (dots.x[dot - 1] ?? x) - x;
    const backY = (dots.y[dot - 1] ?? y) - y;
    const isJoined = dots.role[dot - 1] === ROLES.line && Math.hypot(backX, backY) < LINE_JOIN * dots.scale;
    const steps = isJoined
        ? Math.max(1, Math.ceil(Math.max(Math.abs(backX), Math.abs(backY)) - 0.2))
        : 1;
    const mark = markOf(dots, dot, 1);
    for (let step = 0; step < steps; step++) {
        const pinX = Math.floor(x + (backX * step) / steps);
        const pinY = Math.floor(y + (backY * step) / steps);
        pins.raise(pinX, pinY, mark);
        pins.reserve(pinX, pinY);
    }
}
function isInWeave(x, y, isDim) {
    return isDim ? y % 2 === 0 && (x + y) % 4 === 0 : (x + y) % 2 === 0;
}
/** Loose dots would be noise at this size, so fill raises a fixed weave, which reads as a tone. */
function plotFill(pins, dots, dot) {
    const [centreX, centreY] = [dots.x[dot] - 0.5, dots.y[dot] - 0.5];
    const reach = FILL_REACH * dots.scale;
    const mark = markOf(dots, dot, 0.2);
    for (let y = Math.ceil(centreY - reach); y <= centreY + reach; y++) {
        for (let x = Math.ceil(centreX - reach); x <= centreX + reach; x++) {
            const isNear = (x - centreX) ** 2 + (y - centreY) ** 2 <= reach * reach;
            const isRaised = isNear && isInWeave(x, y, mark.alpha < DIM_ALPHA) && pins.isFree(x, y);
            if (isRaised)
                pins.raise(x, y, mark);
        }
    }
}
function plotDrop(pins, dots, dot) {
    const [x, y] = [Math.floor(dots.x[dot]), Math.floor(dots.y[dot])];
    pins.raise(x, y, markOf(dots, dot, 0.5));
}
/** Lines go first, since fill keeps clear of them. */
export function plot(pins, dots) {
    const plotEach = (role, plotDot) => {
        for (let dot = 0; dot < dots.count; dot++) {
            const isSeen = dots.alpha[dot] >= FAINTEST_ALPHA;
            if (isSeen && dots.role[dot] === role)
                plotDot(pins, dots, dot);
        }
    };
    plotEach(ROLES.line, plotLine);
    plotEach(ROLES.drop, plotDrop);
    if (dots.scale >= MIN_FILL_SCALE)
        plotEach(ROLES.fill, plotFill);
}
