import { formatDuration, type Bar, type Waterfall } from '@tidepet/projections';
import { inkColour } from '../colour.js';
import { tag, type Markup } from '../markup.js';
import { barTarget, barTitle } from './barWords.js';
import { layRows, type LaidRow } from './lanes.js';
import { line, type Sheet } from './sheet.js';

const LANE_GAP = 2;
const REPLY_HEIGHT = 6;
const PADDING = 3;
const LETTER_WIDTH = 6.4;

function barShapes(sheet: Sheet, bar: Bar, lane: number, isTimed: boolean): Markup[] {
  const x = Math.min(sheet.xOf(bar.startMs), sheet.width - sheet.minBarWidth);
  const width = Math.max(sheet.minBarWidth, sheet.xOf(bar.endMs) - x);
  const height = bar.kind === 'model' ? REPLY_HEIGHT : sheet.laneHeight - LANE_GAP;
  const middle = PADDING + (lane + 0.5) * sheet.laneHeight;
  const isPlain = bar.outcome === 'ok' || bar.outcome === 'unknown';
  const shape = tag('rect', {
    class: isPlain ? undefined : bar.outcome,
    x: sheet.percent(x),
    y: String(middle - height / 2),
    width: sheet.percent(width),
    height: String(height),
    fill: inkColour(sheet.skin, bar.outcome === 'failed' ? 'error' : bar.channel),
  });
  const title = barTitle(bar);
  const timed = isTimed ? `${title} · ${formatDuration(bar.endMs - bar.startMs)}` : title;
  const label = [timed, title].find((text) => (text.length + 2.2) * LETTER_WIDTH < width);
  const place = { x: sheet.percent(x), dx: '6', y: String(middle + 4), 'aria-hidden': 'true' };
  const labels = label === undefined || bar.kind === 'model' ? [] : [tag('text', place, label)];
  return [sheet.describe(shape, barTarget(bar, isTimed)), ...labels];
}

/** What is drawn last lies on top: calls over replies, short over long, and failures over all. */
function byDepth(left: Bar, right: Bar): number {
  const layerOf = ({ kind, outcome }: Bar): number =>
    outcome === 'failed' ? 2 : Number(kind !== 'model');
  return (
    layerOf(left) - layerOf(right) || right.endMs - right.startMs - (left.endMs - left.startMs)
  );
}

function rowLine(sheet: Sheet, { name, lanes, replies }: LaidRow, isTimed: boolean): Markup {
  const placed = [replies, ...lanes].flatMap((bars, index) =>
    bars.map((bar) => ({ bar, lane: Math.max(0, index - 1) })),
  );
  const shapes = placed
    .sort((left, right) => byDepth(left.bar, right.bar))
    .flatMap(({ bar, lane }) => barShapes(sheet, bar, lane, isTimed));
  const height = Math.max(1, lanes.length) * sheet.laneHeight + 2 * PADDING;
  return line(name, height, [tag('g', { class: 'bars' }, ...shapes)]);
}

export function rowLines(sheet: Sheet, { rows, isTimed }: Waterfall): Markup[] {
  return layRows(sheet, rows).map((row) => rowLine(sheet, row, isTimed));
}
