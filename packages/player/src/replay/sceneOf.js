const STILL = {
    speed: 1,
    isPaused: true,
    skipsIdle: false,
    isLive: false,
    isBranch: false,
};
/** The moment at a replay's playhead, ready for a renderer. */
export function sceneOf(replay, log, mode = STILL) {
    const { pet, timeline } = log;
    const { tick, frame, recentFrames, caption } = replay;
    const { startTick, endTick } = timeline;
    return {
        pet,
        frame,
        recentFrames,
        caption,
        timeline,
        playback: { ...mode, tick, startTick, endTick },
    };
}
