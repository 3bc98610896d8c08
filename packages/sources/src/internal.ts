// For Tidepet's own command. This entry is not published.
export { traceRequests, type TraceRequest } from './trace/traceRequests.js';
