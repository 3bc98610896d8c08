// What the writer of a report shares with the browser UI. This entry is not published.
export { inkColour } from './colour.js';
export { jobLinkAttributes } from './jobLink.js';
export { tag, type Attributes, type Markup } from './markup.js';
export { REPORT_DATA_ID, summaryIdOf } from './reportData.js';
export type { PackedLog, ReportData, ReportPet } from './reportData.js';
export { summaryMarkup } from './summaryMarkup.js';
export { answersMarkup } from './answersMarkup.js';
export { usageAt } from './timeline/charts.js';
export { errorTargets } from './timeline/pins.js';
export type { Target } from './timeline/sheet.js';
export { timelineParts } from './timeline/timelineMarkup.js';
export { TimeScale } from './timeline/timeScale.js';
