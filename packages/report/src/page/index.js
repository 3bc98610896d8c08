// What the writer of a report shares with the browser UI. This entry is not published.
export { inkColour } from './colour.js';
export { jobLinkAttributes } from './jobLink.js';
export { tag } from './markup.js';
export { REPORT_DATA_ID, summaryIdOf } from './reportData.js';
export { summaryMarkup } from './summaryMarkup.js';
