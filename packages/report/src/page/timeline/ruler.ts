import { formatClock, formatDuration, type Waterfall } from '@tidepet/projections';
import { tag, type Markup } from '../markup.js';
import type { Sheet } from './sheet.js';
import type { Interval } from './timeScale.js';

/** In pixels, as are all the sizes of a timeline. */
const LABEL_WIDTH = 64;
const FOLD_LABEL_WIDTH = 40;
const STEPS_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800];
const HOUR_SECONDS = 3600;
/** More would only be a blur behind the bars, which show each wait anyway. */
const MAX_WAIT_BANDS = 100;

function isInView(sheet: Sheet, { fromMs, toMs }: Interval): boolean {
  return toMs > sheet.fromMs && fromMs < sheet.toMs;
}

function foldsInView(sheet: Sheet): Interval[] {
  return sheet.scale.folds.filter((fold) => isInView(sheet, fold));
}

function foldWidth(sheet: Sheet, { fromMs, toMs }: Interval): number {
  return sheet.xOf(toMs) - sheet.xOf(fromMs);
}

/** Round times between the folds, each with room for its label. */
function gridTimesMs(sheet: Sheet): number[] {
  const leastSeconds = (sheet.span / 1000) * (LABEL_WIDTH / sheet.width);
  const hours = Math.ceil(leastSeconds / HOUR_SECONDS) * HOUR_SECONDS;
  const stepMs = 1000 * (STEPS_SECONDS.find((step) => step >= leastSeconds) ?? hours);
  const timesMs: number[] = [];
  let [fromMs, freeX] = [sheet.fromMs, 0];
  for (const fold of [...foldsInView(sheet), { fromMs: sheet.toMs, toMs: sheet.toMs }]) {
    const isWall = fold.toMs >= sheet.toMs || foldWidth(sheet, fold) >= FOLD_LABEL_WIDTH;
    const lastX = sheet.xOf(fold.fromMs) - (isWall ? 0.8 * LABEL_WIDTH : 0);
    for (let timeMs = Math.ceil(fromMs / stepMs) * stepMs; timeMs < fold.fromMs; timeMs += stepMs) {
      const x = sheet.xOf(timeMs);
      if (x < freeX || x > Math.min(lastX, sheet.width - 0.8 * LABEL_WIDTH)) continue;
      timesMs.push(timeMs);
      freeX = x + 0.9 * LABEL_WIDTH;
    }
    fromMs = fold.toMs;
  }
  return timesMs;
}

function clockText(timeMs: number): string {
  const tenths = Math.round(timeMs / 100) % 10;
  return tenths === 0 ? formatClock(timeMs) : `${formatClock(timeMs)}.${tenths}`;
}

/** The times, and the length of each fold. */
export function ruler(sheet: Sheet): Markup {
  const times = gridTimesMs(sheet).map((timeMs) =>
    tag('text', { x: sheet.percent(sheet.xOf(timeMs)), dx: '4', y: '16' }, clockText(timeMs)),
  );
  const wide = foldsInView(sheet).filter((fold) => foldWidth(sheet, fold) >= FOLD_LABEL_WIDTH);
  const lengths = wide.map((fold) => {
    const x = sheet.percent(sheet.xOf(fold.fromMs) + foldWidth(sheet, fold) / 2);
    const length = formatDuration(fold.toMs - fold.fromMs).replace(/(?<=min) .*/, '');
    return tag('text', { class: 'fold-length', x, y: '16' }, length);
  });
  return tag('svg', { class: 'ruler', height: '24' }, ...times, ...lengths);
}

function band(sheet: Sheet, className: string, interval: Interval): Markup {
  const x = sheet.percent(sheet.xOf(interval.fromMs));
  const width = sheet.percent(foldWidth(sheet, interval));
  return tag('rect', { class: className, x, width, height: '100%' });
}

/** What lies behind every line: the grid, the waits and the folds. */
export function backdrop(sheet: Sheet, { rows }: Waterfall): Markup {
  const grid = gridTimesMs(sheet).map((timeMs) =>
    tag('rect', { class: 'grid', x: sheet.percent(sheet.xOf(timeMs)), width: '1', height: '100%' }),
  );
  const waits = rows
    .flatMap(({ bars }) => bars.filter(({ kind }) => kind === 'wait'))
    .map(({ startMs, endMs }) => ({ fromMs: startMs, toMs: endMs }))
    .filter((wait) => foldWidth(sheet, wait) >= sheet.width / MAX_WAIT_BANDS);
  const folds = foldsInView(sheet).filter((fold) => foldWidth(sheet, fold) >= 2);
  return tag(
    'svg',
    { class: 'backdrop', 'aria-hidden': 'true' },
    ...grid,
    ...waits.map((wait) => band(sheet, 'wait-band', wait)),
    ...folds.map((fold) =>
      band(sheet, foldWidth(sheet, fold) < FOLD_LABEL_WIDTH ? 'fold' : 'fold wide', fold),
    ),
  );
}
