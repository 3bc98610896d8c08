import type { Skin } from '@tidepet/dots';
import type { Waterfall } from '@tidepet/projections';
import { tag, type Markup } from '../markup.js';
import { chartLines } from './charts.js';
import { pinLines } from './pins.js';
import { rowLines } from './rows.js';
import { backdrop, ruler } from './ruler.js';
import { createSheet, type SheetOptions, type Target } from './sheet.js';
import { TimeScale, type Interval } from './timeScale.js';

/** With scripts off there is no zoom, so more detail would only add to a report's size. */
const STILL = { width: 800, maxBars: 240 };

export interface TimelineParts {
  readonly ruler: Markup;
  readonly body: readonly Markup[];
}

/** The same drawing serves the page, and a report whose scripts are off. */
export function timelineParts(waterfall: Waterfall, options: SheetOptions): TimelineParts {
  const sheet = createSheet(options);
  const lines = [pinLines, rowLines, chartLines].flatMap((draw) => draw(sheet, waterfall));
  return { ruler: ruler(sheet), body: [backdrop(sheet, waterfall), ...lines] };
}

function withTitle(shape: Markup, { title, detail }: Target): Markup {
  return { ...shape, children: [tag('title', {}, `${title} · ${detail}`), ...shape.children] };
}

/** All of a run, in a picture that needs no script. */
export function stillTimeline(waterfall: Waterfall, run: Interval, skin: Skin): Markup {
  // A touch is no work, so it may come after the run's last moment.
  const lastTouchMs = waterfall.marks.findLast(({ kind }) => kind === 'touch')?.atMs ?? 0;
  const whole = { ...run, toMs: Math.max(run.toMs, lastTouchMs) };
  const scale = new TimeScale(waterfall, whole);
  const from = scale.positionOf(whole.fromMs);
  const span = Math.max(1, scale.positionOf(whole.toMs) - from);
  const view = { scale, from, span, endMs: whole.toMs };
  const parts = timelineParts(waterfall, { ...STILL, ...view, skin, describe: withTitle });
  const track = tag('div', { class: 'track' }, parts.ruler);
  const timeline = tag('div', { class: 'timeline' }, track, tag('div', {}, ...parts.body));
  return tag(
    'div',
    { class: 'still', role: 'group', 'aria-label': 'Timeline', tabindex: '0' },
    timeline,
  );
}
