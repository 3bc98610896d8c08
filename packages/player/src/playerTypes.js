export const MIN_SPEED = 0.1;
export const MAX_SPEED = 1024;
export function clampSpeed(speed) {
    return Math.max(MIN_SPEED, Math.min(MAX_SPEED, speed || 1));
}
