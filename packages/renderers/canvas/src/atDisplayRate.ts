import type { Renderer, Scene } from '@tidepet/runtime';
import { nextShownTick } from './displayClock.js';

/** `scene.recentFrames` may stop a few ticks short of its `frame`, for the sake of an even pace. */
export type DrawBetweenTicks = (scene: Scene, tickFraction: number) => void;

/**
 * A renderer that calls `draw` on each refresh of the display while its scenes play, and once for a
 * paused one. It never draws in a hidden tab. What `draw` throws is thrown for the next scene.
 */
export function atDisplayRate(draw: DrawBetweenTicks): Renderer {
  let latest: Scene | undefined;
  let request: number | undefined;
  let failure: { error: unknown } | undefined;
  let shown = { tick: -Infinity, atMs: 0 };

  function refresh(nowMs: number): void {
    request = undefined;
    if (latest === undefined || document.hidden) return;
    const { playback, recentFrames } = latest;
    shown = { tick: nextShownTick(shown.tick, nowMs - shown.atMs, playback), atMs: nowMs };
    const wholeTick = Math.floor(shown.tick);
    const frameCount = Math.max(1, recentFrames.length - (playback.tick - wholeTick));
    try {
      draw({ ...latest, recentFrames: recentFrames.slice(0, frameCount) }, shown.tick - wholeTick);
      if (!playback.isPaused) schedule();
    } catch (error) {
      failure = { error };
      latest = undefined;
    }
  }

  function schedule(): void {
    request ??= requestAnimationFrame(refresh);
  }

  document.addEventListener('visibilitychange', schedule);
  return {
    draw(scene) {
      if (failure !== undefined) throw failure.error;
      latest = scene;
      schedule();
    },
    close() {
      latest = undefined;
      document.removeEventListener('visibilitychange', schedule);
    },
  };
}
