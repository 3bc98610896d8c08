export const systemClock = {
    nowMs: () => performance.now(),
    epochMs: () => Date.now(),
    schedule(delayMs, callback) {
        const timer = setTimeout(callback, Math.max(0, Math.ceil(delayMs)));
        return () => clearTimeout(timer);
    },
};
