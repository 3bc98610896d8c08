import { mix, scatter, TURN } from '../maths.js';
const CURVE_STEPS = 8;
const ARC_STEPS = 48;
const ORIGIN = [0, 0];
/** Pairs numbers up: `path(0, 0, 3, 4)` is the line from (0, 0) to (3, 4). */
export function path(...coordinates) {
    const points = [];
    for (let index = 0; index + 1 < coordinates.length; index += 2) {
        points.push([coordinates[index] ?? 0, coordinates[index + 1] ?? 0]);
    }
    return points;
}
/** A smooth line (a Catmull-Rom spline) through points that are given as for `path`. */
export function curve(...coordinates) {
    const knots = path(...coordinates);
    const knot = (index) => knots[Math.max(0, Math.min(knots.length - 1, index))] ?? ORIGIN;
    const along = (position, axis) => {
        const index = Math.floor(position);
        const t = position - index;
        const [start, end] = [knot(index)[axis], knot(index + 1)[axis]];
        const leaving = (end - knot(index - 1)[axis]) / 2;
        const arriving = (knot(index + 2)[axis] - start) / 2;
        const bend = t * (1 - t) * (leaving * (1 - t) - arriving * t);
        return mix(start, end, t * t * (3 - 2 * t)) + bend;
    };
    return Array.from({ length: (knots.length - 1) * CURVE_STEPS + 1 }, (_, step) => [
        along(step / CURVE_STEPS, 0),
        along(step / CURVE_STEPS, 1),
    ]);
}
/** An ellipse, or part of one. Angles are in turns, clockwise from the right. */
export function arc([x, y], radiusX, radiusY = radiusX, from = 0, to = 1) {
    return Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
        const angle = mix(from, to, step / ARC_STEPS) * TURN;
        return [x + Math.cos(angle) * radiusX, y + Math.sin(angle) * radiusY];
    });
}
export function distance(from, to) {
    return Math.hypot(to[0] - from[0], to[1] - from[1]);
}
function segmentsOf(lines) {
    return lines.flatMap((line) => line.slice(1).map((to, index) => {
        const from = line[index] ?? to;
        return { from, to, length: distance(from, to) };
    }));
}
export function lengthOf(lines) {
    return segmentsOf(lines).reduce((sum, { length }) => sum + length, 0);
}
/** `count` dots at even steps along these lines. */
export function dotsAlong(lines, count) {
    const step = lengthOf(lines) / count;
    const dots = [];
    let travelled = 0;
    for (const { from, to, length } of segmentsOf(lines)) {
        while (dots.length < count && (dots.length + 0.5) * step < travelled + length) {
            const share = ((dots.length + 0.5) * step - travelled) / length;
            dots.push([mix(from[0], to[0], share), mix(from[1], to[1], share)]);
        }
        travelled += length;
    }
    return dots;
}
export function isInside([x, y], outline) {
    let inside = false;
    let [lastX, lastY] = outline.at(-1) ?? ORIGIN;
    for (const [nextX, nextY] of outline) {
        const crosses = nextY > y !== lastY > y;
        if (crosses && x < mix(lastX, nextX, (y - lastY) / (nextY - lastY)))
            inside = !inside;
        [lastX, lastY] = [nextX, nextY];
    }
    return inside;
}
export function boundsOf(points) {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    return {
        left: Math.min(...xs),
        right: Math.max(...xs),
        top: Math.min(...ys),
        bottom: Math.max(...ys),
    };
}
// Steps of the plastic number's inverse powers cover a square evenly, however many are taken.
const STRIDE_X = 0.7548776662466927;
const STRIDE_Y = 0.5698402909980532;
const TRIES_PER_DOT = 200;
/**
 * Up to `count` dots spread over the inside of an outline, where `allows` agrees. Every second dot
 * can leave, and the rest still cover it evenly.
 */
export function dotsWithin(outline, count, allows = () => true) {
    const { left, right, top, bottom } = boundsOf(outline);
    const side = Math.max(right - left, bottom - top);
    const found = [];
    for (let index = 0; found.length < count && index < count * TRIES_PER_DOT; index++) {
        const x = left + scatter(index, STRIDE_X) * side;
        const point = [x, top + scatter(index, STRIDE_Y) * side];
        const isInBounds = x <= right && point[1] <= bottom;
        if (isInBounds && isInside(point, outline) && allows(point))
            found.push(point);
    }
    const half = Math.ceil(found.length / 2);
    return found.map((point, index) => found[(index % 2) * half + (index >> 1)] ?? point);
}
