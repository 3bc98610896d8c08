// For Tidepet's own packages. This entry is not published.
export { withoutCredentials } from './address.js';
