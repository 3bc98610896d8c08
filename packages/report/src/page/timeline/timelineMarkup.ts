import type { Skin } from '@tidepet/dots';
import type { Trace } from '@tidepet/projections';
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
export function timelineParts(trace: Trace, options: SheetOptions): TimelineParts {
  const sheet = createSheet(options);
  const lines = [pinLines, rowLines, chartLines].flatMap((draw) => draw(sheet, trace));
  return { ruler: ruler(sheet), body: [backdrop(sheet, trace), ...lines] };
}

function withTitle(shape: Markup, { title, detail }: Target): Markup {
  return { ...shape, children: [tag('title', {}, `${title} · ${detail}`), ...shape.children] };
}

/** All of a run, in a picture that needs no script. */
export function stillTimeline(trace: Trace, whole: Interval, skin: Skin): Markup {
  const scale = new TimeScale(trace, whole);
  const from = scale.positionOf(whole.fromMs);
  const span = Math.max(1, scale.positionOf(whole.toMs) - from);
  const view = { scale, from, span, endMs: whole.toMs };
  const parts = timelineParts(trace, { ...STILL, ...view, skin, describe: withTitle });
  const track = tag('div', { class: 'track' }, parts.ruler);
  const timeline = tag('div', { class: 'timeline' }, track, tag('div', {}, ...parts.body));
  return tag(
    'div',
    { class: 'still', role: 'group', 'aria-label': 'Timeline', tabindex: '0' },
    timeline,
  );
}
