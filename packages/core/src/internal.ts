// For Tidepet's own packages. This entry is not published.
export { isTooDense, JsonCounter, TOO_DENSE } from './model/jsonCounter.js';
export { checkRecordingParts } from './recording/history.js';
export { isRecord } from './errors/petError.js';
export { createRandom } from './model/random.js';
export { textEncodingOf } from './model/textEncoding.js';
