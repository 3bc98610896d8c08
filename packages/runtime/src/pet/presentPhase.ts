import type { LogEvent, OriginEvent } from '@tidepet/core';
import type { Clock, Phase, Scene } from '@tidepet/plugin-api';
import { statusOf, statusProjection, type Activity } from '@tidepet/projections';

function isAtWork(phase: Phase | undefined): boolean {
  return phase === 'thinking' || phase === 'tool';
}

/** Frames wait for a bucket to be sealed, and so trail the work. A live scene's phase need not. */
export class PresentPhase {
  readonly #clock: Clock;
  #activity: Activity;

  constructor(origin: OriginEvent, clock: Clock) {
    this.#clock = clock;
    this.#activity = statusProjection.initial(origin);
  }

  add(events: readonly LogEvent[]): void {
    for (const event of events) this.#activity = statusProjection.evolve(this.#activity, event);
  }

  /** Between the calls of a log with no turns, only the frames have anything to say. */
  applyTo(scene: Scene): Scene {
    if (!scene.playback.isLive) return scene;
    const nowEpochMs = this.#clock.epochMs();
    const presence = { isWorking: false, isAlive: true, canTouch: true, nowEpochMs };
    const { phase = 'unknown', caption } = statusOf('', this.#activity, presence);
    if (phase === 'unknown' || phase === scene.phase) return scene;
    // Quick work is drawn for longer than it lasts, and its caption keeps in step with the dots.
    const keepsCaption = isAtWork(phase) && isAtWork(scene.phase);
    return { ...scene, phase, caption: keepsCaption ? scene.caption : caption };
  }
}
