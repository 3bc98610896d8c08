import { tickAtMs, TICKS_PER_SECOND, tickToMs } from '@tidepet/core';
import type { Skin } from '@tidepet/dots';
import type { Waterfall, WaterfallBuilder } from '@tidepet/projections';
import { timelineParts, TimeScale, usageAt, type Target } from '@tidepet/report/internal/page';
import { formatClock, formatDuration } from '@tidepet/projections';
import { element, setAttributes, setShown, setText } from '../dom.js';
import { listenForFingers } from './fingers.js';
import { listenForGestures, shareAt } from './gestures.js';
import { renderMarkup } from '../view/renderMarkup.js';
import { Targets } from './targets.js';
import { Viewport } from './viewport.js';

const ZOOM_STEP = 2;
const MAX_BARS = 1500;
const TICKS_PER_MS = TICKS_PER_SECOND / 1000;

/** The playhead in its run. */
export interface Moment {
  readonly startMs: number;
  readonly nowMs: number;
  readonly endMs: number;
  /** What lies between this and the end is not idle, but not read yet. */
  readonly readMs: number;
  readonly isLive: boolean;
  /** The run is over, so `endMs` will not move. */
  readonly isFinal: boolean;
}

interface Drawing {
  readonly waterfall: Waterfall;
  readonly scale: TimeScale;
  readonly revision: number;
  readonly moment: Moment;
}

function seconds(timeMs: number): string {
  return String(Math.floor(timeMs / 1000 + 1e-6));
}

/** A run's calls and its playhead. The viewport counts ticks of the scale, in which idle is folded. */
export class TimelineView {
  readonly element: HTMLElement;
  readonly #builder: WaterfallBuilder;
  readonly #onSeek: (tick: number) => void;
  readonly #viewport = new Viewport();
  readonly #ruler = element('div');
  readonly #body = element('div', { class: 'lines' });
  readonly #playhead = element('div', { class: 'playhead' });
  readonly #hover = element('div', { class: 'hover', 'aria-hidden': 'true' });
  readonly #track: HTMLElement;
  readonly #targets: Targets;
  readonly #resizes = new ResizeObserver(() => this.#resize());
  #shown: { readonly moment: Moment; readonly skin: Skin } | undefined;
  #drawing: Drawing | undefined;
  /** All that the shapes depend on. They are drawn again only when a part changes. */
  #drawn: readonly unknown[] = [];
  #isDue = false;
  #width = 0;

  constructor(builder: WaterfallBuilder, onSeek: (tick: number) => void) {
    this.#builder = builder;
    this.#onSeek = onSeek;
    const slider = { class: 'track', role: 'slider', tabindex: '0', 'aria-label': 'Timeline' };
    this.#track = element('div', slider, this.#ruler, this.#hover);
    this.#targets = new Targets(this.#body, {
      choose: (target) => this.#choose(target),
      passEdge: (direction) => this.#pan(direction / 4),
    });
    const parts = [this.#track, this.#body, this.#playhead, this.#targets.tip];
    this.element = element(
      'section',
      { class: 'timeline', 'aria-label': 'Calls over time' },
      ...parts,
    );
    listenForGestures(this.element, this.#track, {
      mayScrub: (event) => !this.#targets.isAt(event),
      scrub: (share) => onSeek(this.#timeAt(share) * TICKS_PER_MS),
      hover: (share) => this.#showHover(share),
      pan: (share) => this.#pan(share),
      zoom: (factor, share) => this.#zoom(factor, share),
    });
    listenForFingers(this.#body, {
      pan: (pixels) => this.#pan(pixels / this.#width),
      zoom: (factor, clientX) => this.#zoom(factor, shareAt(this.#track, clientX)),
    });
    this.#resizes.observe(this.#track);
  }

  /** The next `show` takes in what the log has gained. That is too much work for every frame. */
  refresh(): void {
    this.#isDue = true;
  }

  show(moment: Moment, skin: Skin): void {
    const { startMs, nowMs, endMs, isLive, isFinal } = moment;
    this.#shown = { moment, skin };
    this.#update(moment);
    const [startTick, tick, endTick] = [
      this.#place(startMs),
      this.#place(nowMs),
      this.#place(endMs),
    ];
    this.#viewport.follow({ startTick, tick, endTick, isLive, isFinal });
    setAttributes(this.#track, {
      'aria-valuemin': seconds(startMs),
      'aria-valuemax': seconds(endMs),
      'aria-valuenow': seconds(nowMs),
      'aria-valuetext': `${formatClock(nowMs)} of ${formatDuration(endMs)}`,
    });
    this.#draw();
  }

  zoomIn(): void {
    this.#zoom(ZOOM_STEP);
  }

  zoomOut(): void {
    this.#zoom(1 / ZOOM_STEP);
  }

  close(): void {
    this.#resizes.disconnect();
  }

  #update(moment: Moment): void {
    const { revision } = this.#builder;
    const last = this.#drawing;
    const hasGrown = revision !== last?.revision || moment.readMs !== last.moment.readMs;
    const isDue = this.#isDue || moment.isFinal !== last?.moment.isFinal;
    this.#isDue = false;
    if (!hasGrown || !isDue) return;
    const waterfall = this.#builder.waterfall(moment.readMs);
    const scale = new TimeScale(waterfall, { fromMs: moment.startMs, toMs: moment.readMs });
    this.#drawing = { waterfall, scale, revision, moment };
  }

  #place(timeMs: number): number {
    return (this.#drawing?.scale.positionOf(timeMs) ?? timeMs) * TICKS_PER_MS;
  }

  #timeAt(share: number): number {
    return this.#drawing?.scale.timeAt(tickToMs(this.#viewport.tickAt(share))) ?? 0;
  }

  #choose({ atMs, untilMs }: Target): void {
    this.#onSeek(tickAtMs(atMs));
    if (untilMs !== undefined) this.#viewport.frame(this.#place(atMs), this.#place(untilMs));
    this.#draw();
  }

  #pan(share: number): void {
    this.#viewport.pan(share);
    this.#draw();
  }

  #zoom(factor: number, share?: number): void {
    this.#viewport.zoom(factor, share);
    this.#draw();
  }

  #resize(): void {
    this.#width = this.#track.clientWidth;
    // Drawing changes the height of what is observed around it, so it waits for the next frame.
    requestAnimationFrame(() => this.#draw());
  }

  #showHover(share: number): void {
    const timeMs = this.#timeAt(share);
    const usage = this.#drawing ? usageAt(this.#drawing.waterfall, timeMs) : [];
    const fold = this.#drawing?.scale.folds.find((one) => one.fromMs < timeMs && timeMs < one.toMs);
    const idle = fold ? [`${formatDuration(fold.toMs - fold.fromMs)} of idle time, folded`] : usage;
    setText(this.#hover, [formatClock(timeMs), ...idle].join(' · '));
    this.#hover.style.left = `${share * 100}%`;
    this.#hover.style.translate = `${-share * 100}%`;
  }

  #draw(): void {
    const [drawing, width] = [this.#drawing, this.#width];
    if (this.#shown === undefined || drawing === undefined || width === 0) return;
    const { moment, skin } = this.#shown;
    const { stretch } = this.#viewport;
    const share = this.#viewport.shareOf(this.#place(moment.nowMs));
    this.#playhead.style.translate = `${share * width}px`;
    setShown(this.#playhead, share >= 0 && share <= 1);
    const inputs = [drawing, stretch.fromTick, stretch.spanTicks, skin, width];
    if (inputs.every((input, index) => input === this.#drawn[index])) return;
    this.#drawn = inputs;
    const { waterfall, scale } = drawing;
    const endMs = drawing.moment.readMs;
    const view = {
      scale,
      from: tickToMs(stretch.fromTick),
      span: tickToMs(stretch.spanTicks),
      endMs,
    };
    this.#targets.redraw((describe) => {
      const detail = {
        width,
        maxBars: MAX_BARS,
        isForFingers: matchMedia('(pointer: coarse)').matches,
      };
      const parts = timelineParts(waterfall, { ...view, ...detail, skin, describe });
      renderMarkup([parts.ruler], this.#ruler);
      renderMarkup(parts.body, this.#body);
    });
  }
}
