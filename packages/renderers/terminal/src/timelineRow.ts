import { CHANNELS, tickToMs } from '@tidepet/core';
import { rgbOf, type Ink, type Palette } from '@tidepet/dots';
import type { Scene, Timeline, TimelineBin } from '@tidepet/runtime';
import { penFor, PenLine, type ColourMode } from './colour.js';

const BARS = '▁▂▃▄▅';
const PLAYHEAD = '┃';

interface Mark {
  readonly glyph: string;
  readonly ink: Ink;
}

function workMark(bins: readonly TimelineBin[], spanMs: number): Mark {
  const totals = CHANNELS.map((_, index) =>
    bins.reduce((sum, bin) => sum + (bin.activeMs[index] ?? 0), 0),
  );
  const busyShare = totals.reduce((sum, activeMs) => sum + activeMs) / spanMs;
  if (busyShare === 0) return { glyph: '·', ink: 'hollow' };
  return {
    glyph: BARS.charAt(Math.min(BARS.length - 1, Math.floor(busyShare * 3))),
    ink: CHANNELS[totals.indexOf(Math.max(...totals))] ?? 'other',
  };
}

/** A bin can be wider than a column, so an error is marked only where its own tick is. */
function markFor(timeline: Timeline, fromTick: number, toTick: number): Mark {
  const first = Math.max(0, Math.floor((fromTick - timeline.startTick) / timeline.binTicks));
  const end = Math.max(first, Math.ceil((toTick - timeline.startTick) / timeline.binTicks));
  const bins = timeline.bins.slice(first, end).filter((bin) => bin !== undefined);
  const hasError = bins.some(({ firstErrorTick: tick = -1 }) => tick >= fromTick && tick < toTick);
  if (hasError) return { glyph: '×', ink: 'error' };
  if (bins.some((bin) => bin.isWaiting)) return { glyph: '?', ink: 'human' };
  return workMark(bins, tickToMs(Math.max(1, end - first) * timeline.binTicks));
}

/** Bars as high as the work was dense, × for an error, ? for a wait, and · for silence. */
export function drawTimeline(
  scene: Scene,
  columns: number,
  palette: Palette,
  colour: ColourMode,
): string {
  const { startTick, endTick, tick } = scene.playback;
  const columnTicks = Math.max(1, endTick - startTick + 1) / columns;
  const playhead = Math.max(0, Math.min(columns - 1, Math.floor((tick - startTick) / columnTicks)));
  const line = new PenLine();
  for (let column = 0; column < columns; column++) {
    const fromTick = startTick + column * columnTicks;
    const { glyph, ink } = markFor(scene.timeline, fromTick, fromTick + columnTicks);
    if (column === playhead) line.add(PLAYHEAD, '');
    else line.add(glyph, penFor(rgbOf(palette[ink]), colour));
  }
  return line.finish();
}
