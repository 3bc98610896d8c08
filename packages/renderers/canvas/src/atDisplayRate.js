import { animationFrames, exhaustMap, fromEvent, merge, Subject, takeWhile, tap } from 'rxjs';
import { nextShownTick } from './displayClock.js';
/**
 * A renderer that calls `draw` on each refresh of the display while its scenes play, and once for a
 * paused one. It never draws in a hidden tab. What `draw` throws is thrown for the next scene.
 */
export function atDisplayRate(draw) {
    const sceneArrived = new Subject();
    let latest;
    let failure;
    let shown = { tick: -Infinity, atMs: 0 };
    function refresh(scene, nowMs) {
        const { playback, recentFrames } = scene;
        shown = { tick: nextShownTick(shown.tick, nowMs - shown.atMs, playback), atMs: nowMs };
        const wholeTick = Math.floor(shown.tick);
        const frameCount = Math.max(1, recentFrames.length - (playback.tick - wholeTick));
        draw({ ...scene, recentFrames: recentFrames.slice(0, frameCount) }, shown.tick - wholeTick);
    }
    const refreshesWhilePlaying$ = animationFrames().pipe(takeWhile(() => !document.hidden), tap(({ timestamp }) => latest && refresh(latest, timestamp)), takeWhile(() => latest?.playback.isPaused === false));
    const drawing = merge(sceneArrived, fromEvent(document, 'visibilitychange'))
        .pipe(exhaustMap(() => refreshesWhilePlaying$))
        .subscribe({ error: (error) => (failure = { error }) });
    return {
        draw(scene) {
            if (failure !== undefined)
                throw failure.error;
            latest = scene;
            sceneArrived.next();
        },
        close: () => drawing.unsubscribe(),
    };
}
