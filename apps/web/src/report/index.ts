// What the writer of a report shares with its player. None of it needs a browser.
export { tag } from '../markup/markup.js';
export type { Markup } from '../markup/markup.js';
export { summaryMarkup } from '../markup/summaryMarkup.js';
export { toHtml } from '../markup/toHtml.js';
export { REPORT_DATA_ID, summaryIdOf } from './reportData.js';
export type { PackedLog, ReportData, ReportPet } from './reportData.js';
