import { TICKS_PER_SECOND, tickToMs, type Frame, type Voice } from '@tidepet/core';
import type { Clock } from '@tidepet/plugin-api';
import { Subject } from 'rxjs';
import type { SoundCue } from './outputs.js';
import type { Transport } from './transport.js';

const REDRAW_MS = 1000 / TICKS_PER_SECOND;

export interface RedrawHost {
  readonly clock: Clock;
  readonly transport: Transport;
  readonly signal: AbortSignal;
  /** Runs work in turn with the playhead's other moves. */
  move(work: () => Promise<void>): Promise<void>;
  moveProjections(): Promise<void>;
  show(): void;
}

/** Advances the playhead with the clock, and gives the frames and sounds that it passes. */
export class Redraws {
  readonly #host: RedrawHost;
  readonly #frames = new Subject<Frame>();
  readonly #voices = new Subject<Voice>();
  readonly #cues = new Subject<SoundCue>();
  #cancel: (() => void) | undefined;
  #lastRedrawMs = 0;

  readonly frames$ = this.#frames.asObservable();
  readonly voices$ = this.#voices.asObservable();
  readonly cues$ = this.#cues.asObservable();

  constructor(host: RedrawHost) {
    this.#host = host;
  }

  /** Does nothing while a redraw is due already. */
  schedule(sinceMs = this.#host.clock.nowMs()): void {
    const { clock, signal, move } = this.#host;
    if (this.#cancel !== undefined || signal.aborted) return;
    this.#lastRedrawMs = sinceMs;
    const delayMs = sinceMs + REDRAW_MS - clock.nowMs();
    this.#cancel = clock.schedule(delayMs, () => void move(() => this.#redraw()));
  }

  cancel(): void {
    this.#cancel?.();
  }

  silence(): void {
    this.#cues.next(undefined);
  }

  complete(): void {
    for (const subject of [this.#frames, this.#voices, this.#cues]) subject.complete();
  }

  async #redraw(): Promise<void> {
    const { clock, transport, moveProjections, show } = this.#host;
    const nowMs = clock.nowMs();
    const sounded: Voice[] = [];
    const onTick = (frame: Frame, voices: readonly Voice[]): void => {
      this.#frames.next(frame);
      for (const voice of voices) this.#voices.next(voice);
      sounded.push(...voices);
    };
    const advancing = transport.advance(nowMs - this.#lastRedrawMs, onTick);
    const isSmooth = await advancing.finally(() => (this.#cancel = undefined));
    await moveProjections();
    const isAudible = isSmooth && transport.speed === 1 && !transport.isPaused;
    const atSeconds = tickToMs(transport.tick) / 1000;
    this.#cues.next(isAudible ? { voices: sounded, atSeconds } : undefined);
    if (!transport.isResting) this.schedule(nowMs);
    show();
  }
}
