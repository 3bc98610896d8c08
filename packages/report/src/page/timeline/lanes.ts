import { byStart, mergeBars, type Bar, type WaterfallRow } from '@tidepet/projections';
import type { Sheet } from './sheet.js';

const MAX_ROWS = 24;
const MAX_LANES = 8;

export interface LaidRow {
  readonly name: string;
  /** Work that overlaps lies in different lanes. */
  readonly lanes: readonly (readonly Bar[])[];
  /** The model's replies, which lie behind the first lane. */
  readonly replies: readonly Bar[];
}

function lanesOf(bars: readonly Bar[]): Bar[][] {
  const lanes: Bar[][] = [];
  const endsMs: number[] = [];
  for (const bar of bars) {
    let lane = endsMs.findIndex((endMs) => endMs <= bar.startMs);
    if (lane < 0)
      lane = lanes.length < MAX_LANES ? lanes.length : endsMs.indexOf(Math.min(...endsMs));
    (lanes[lane] ??= []).push(bar);
    endsMs[lane] = Math.max(bar.endMs, endsMs[lane] ?? bar.endMs);
  }
  return lanes;
}

/** With too many agents, those that are out of view hide, and any still left over share a row. */
function fewRows(
  rows: readonly WaterfallRow[],
  isInView: (bar: Bar) => boolean,
): readonly WaterfallRow[] {
  if (rows.length <= MAX_ROWS) return rows;
  const seen = rows.filter(({ bars }) => bars.some(isInView));
  if (seen.length <= MAX_ROWS) return seen;
  const rest = seen.splice(MAX_ROWS - 1);
  return [
    ...seen,
    { name: `${rest.length} more`, bars: rest.flatMap(({ bars }) => bars).sort(byStart) },
  ];
}

/** Lanes come from the whole run, so that a bar keeps its place at every zoom. */
export function layRows(sheet: Sheet, rows: readonly WaterfallRow[]): LaidRow[] {
  const isInView = (bar: Bar): boolean =>
    Math.max(0, bar.endMs) >= sheet.fromMs && bar.startMs <= sheet.toMs;
  let laid = fewRows(rows, isInView).map(({ name, bars }) => ({
    name,
    lanes: lanesOf(bars.filter(({ kind }) => kind !== 'model')).map((lane) =>
      lane.filter(isInView),
    ),
    replies: bars.filter((bar) => bar.kind === 'model' && isInView(bar)),
  }));
  const msPerPixel = sheet.span / sheet.width;
  // Bars that start within `width` pixels of each other, and are as narrow, are drawn as one.
  for (let width = sheet.minBarWidth; width < sheet.width; width *= 1.5) {
    // A wide red bar would overstate the time that failures took, so they are joined less.
    const failureWidth = Math.max(sheet.minBarWidth, width / 8);
    const merge = (bars: readonly Bar[]): Bar[] =>
      mergeBars(bars, width * msPerPixel, failureWidth * msPerPixel);
    laid = laid.map(({ name, lanes, replies }) => ({
      name,
      lanes: lanes.map(merge),
      replies: merge(replies),
    }));
    const lists = laid.flatMap(({ lanes, replies }) => [...lanes, replies]);
    if (lists.reduce((count, bars) => count + bars.length, 0) <= sheet.maxBars) break;
  }
  return laid;
}
