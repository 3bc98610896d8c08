// For Tidepet's own packages. This entry is not published.
export { isTooDense, JsonCounter, TOO_DENSE } from './model/jsonCounter.js';
export { checkRecordingParts } from './recording/history.js';
