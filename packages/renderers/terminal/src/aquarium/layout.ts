export const MIN_WHALE_ROWS = 4;
export const MAX_LANE_ROWS = 10;
/** A narrower screen has its whales under the text, and not beside it. */
const MIN_COLUMNS_BESIDE = 66;
const MIN_WATER_COLUMNS = 24;

/** How the screen is shared out. No pet's text has a say in it, so that columns hold still. */
export interface Layout {
  readonly laneRows: number;
  readonly laneCount: number;
  readonly textColumns: number;
  readonly whales: 'beside' | 'under' | 'none';
}

export function layoutOf(columns: number, rows: number, petCount: number): Layout {
  const laneRows = Math.min(MAX_LANE_ROWS, Math.floor(rows / Math.max(1, petCount)));
  if (columns >= MIN_COLUMNS_BESIDE && laneRows >= MIN_WHALE_ROWS) {
    const textColumns = Math.min(columns - MIN_WATER_COLUMNS, columns < 120 ? 54 : 72);
    return { laneRows, laneCount: petCount, textColumns, whales: 'beside' };
  }
  const textColumns = Math.min(columns, 110);
  if (laneRows > MIN_WHALE_ROWS) {
    return { laneRows, laneCount: petCount, textColumns, whales: 'under' };
  }
  return { laneRows: 1, laneCount: Math.min(rows, petCount), textColumns, whales: 'none' };
}
