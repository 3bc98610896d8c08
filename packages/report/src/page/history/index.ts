// What the writer of a report over many runs shares with its script. This entry is not published.
export { toHtml } from '../toHtml.js';
export { HISTORY_DATA_ID, REPLAYS_ID, rowOfDays, ROWS_AT_ONCE } from './historyRow.js';
export type { HistoryRow } from './historyRow.js';
export { overview } from './overview.js';
export { NEWEST_FIRST, orderAfterClick, runTable, sortRows, type Order } from './runTable.js';
