/**
 * What a dot is for, which matters where there are few pixels. A `line` dot may be joined to the
 * one before it, `fill` may become a tone, a `drop` stands alone, and `dust` may be left out.
 */
export const ROLES = { line: 0, fill: 1, drop: 2, dust: 3 };
export class DotBuffer {
    count = 0;
    x;
    y;
    radius;
    alpha;
    ink;
    role;
    constructor(capacity) {
        this.x = new Float32Array(capacity);
        this.y = new Float32Array(capacity);
        this.radius = new Float32Array(capacity);
        this.alpha = new Float32Array(capacity);
        this.ink = new Uint8Array(capacity);
        this.role = new Uint8Array(capacity);
    }
    add(x, y, radius, alpha, ink, role = ROLES.line) {
        const index = this.count++;
        this.x[index] = x;
        this.y[index] = y;
        this.radius[index] = radius;
        this.alpha[index] = alpha;
        this.ink[index] = ink;
        this.role[index] = role;
    }
}
/** Every dot of a pose lies within these distances of the origin. */
export const POSE_HALF_WIDTH = 0.95;
export const POSE_HALF_HEIGHT = 0.48;
export const DOT_RADIUS = 0.0042;
