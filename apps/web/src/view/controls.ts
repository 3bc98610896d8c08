import { tickToMs } from '@tidepet/core';
import type { Playback } from '@tidepet/runtime';
import { formatClock } from '@tidepet/projections';
import { element, setAttributes, setShown, setText } from '../dom.js';
import { button, changeIcon, iconButton, select } from '../page/widgets.js';
import type { Moment, TimelineView } from '../timeline/timelineView.js';
import { SPEEDS, type Actions } from './actions.js';

/** A replay goes on for less than this after its run has ended. */
const REPLAY_TAIL_MS = 1000;

/** What is known of a run beyond its playback. */
export interface RunState {
  /** The log has a live edge to go back to. */
  readonly isGrowing: boolean;
  readonly isCutOff: boolean;
  /** Until the whole log is read, its playback ends early. */
  readonly isRead: boolean;
  /** Of a run that is over. Its replay goes on a little longer, to let the last work play out. */
  readonly durationMs: number | undefined;
  /** On the log's clock. A touch is no work, so it may come after the run's duration. */
  readonly lastTouchMs: number;
}

export function momentOf(playback: Playback, run: RunState): Moment {
  const { tick, startTick, endTick, isBranch, isLive } = playback;
  const { isRead, lastTouchMs } = run;
  const startMs = tickToMs(startTick);
  const durationMs =
    run.durationMs === undefined ? undefined : Math.max(run.durationMs, lastTouchMs - startMs);
  const outlasts = (lengthMs: number): boolean => tickToMs(endTick) > startMs + lengthMs;
  // A branch is as long as its run, until a touch near the end lengthens it.
  const isFinal = durationMs !== undefined && !(isBranch && outlasts(durationMs + REPLAY_TAIL_MS));
  const endMs = isFinal ? startMs + durationMs : tickToMs(endTick);
  const nowMs = isFinal && isRead && tick >= endTick ? endMs : tickToMs(tick);
  const readMs = isRead ? endMs : Math.min(endMs, tickToMs(endTick));
  return {
    startMs,
    readMs,
    nowMs: isFinal ? Math.min(endMs, nowMs) : nowMs,
    endMs,
    isLive,
    isFinal,
  };
}

/**
 * The playhead's time, and the run's length once that is settled. A growing log has no total, and
 * its live edge no time: both would count the silence since the last event, as no duration does.
 */
function clockOf({ nowMs, endMs, isLive }: Moment, isGrowing: boolean): [string, string] {
  if (isLive) return ['', ''];
  if (isGrowing) return [formatClock(nowMs), ''];
  // A duration is rounded wherever else it is shown, while a clock would cut it short.
  const total = formatClock(Math.round(endMs / 1000) * 1000);
  return [nowMs >= endMs ? total : formatClock(nowMs), ` / ${total}`];
}

export interface Controls {
  readonly element: HTMLElement;
  show(playback: Playback, run: RunState): void;
}

export function createControls(
  actions: Actions,
  timeline: TimelineView,
  isLinkable: boolean,
): Controls {
  const pause = iconButton('pause', 'Pause', () => actions.togglePause());
  const [now, total] = [element('strong'), element('span')];
  const speeds = SPEEDS.map((speed) => [String(speed), `${speed}×`] as const);
  const speed = select('Speed', speeds, (value) => actions.setSpeed(Number(value)));
  const skipIdle = button('Skip idle', () => actions.toggleSkipIdle());
  const live = button('Live', () => void actions.goLive(), { class: 'live', hidden: '' });
  const link = iconButton('link', 'Copy a link to this moment', () => void actions.copyLink());
  setShown(link, isLinkable);
  pause.classList.add('primary');
  let shownSpeed: number | undefined;

  return {
    element: element(
      'div',
      { class: 'controls', role: 'group', 'aria-label': 'Playback' },
      element('div', {}, pause, element('span', { class: 'clock' }, now, total), live),
      element(
        'div',
        {},
        speed,
        skipIdle,
        button('Next error', () => void actions.nextError()),
        iconButton('zoomOut', 'Zoom out', () => timeline.zoomOut()),
        iconButton('zoomIn', 'Zoom in', () => timeline.zoomIn()),
        link,
      ),
    ),
    show(playback, run) {
      const [nowText, totalText] = clockOf(momentOf(playback, run), run.isGrowing);
      const { isPaused, isLive, skipsIdle } = playback;
      changeIcon(pause, isPaused ? 'play' : 'pause', isPaused ? 'Play' : 'Pause');
      setText(now, nowText);
      setText(total, totalText);
      // Setting it on every frame would fight a person who is choosing from its list.
      if (playback.speed !== shownSpeed) speed.value = String((shownSpeed = playback.speed));
      setAttributes(skipIdle, { 'aria-pressed': String(skipsIdle) });
      setShown(live, (run.isGrowing || isLive) && !run.isCutOff);
      setText(live, isLive ? 'Live' : 'Back to live');
      live.classList.toggle('on', isLive);
    },
  };
}
