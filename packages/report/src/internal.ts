// For Tidepet's own command. This entry is not published.
export { packLog } from './packLog.js';
export { byStart, petSetMarkdown, petSetText, summarisePetSet } from './petSetSummary.js';
export type { PetSetSummary } from './petSetSummary.js';
export { reportPage } from './reportPage.js';
export { shownName } from './shownName.js';
