// For Tidepet's own browser UI. This entry is not published.
export { bytesOfBase64 } from './base64.js';
export { Connection } from './connection.js';
export { isUnreachable } from './errors.js';
