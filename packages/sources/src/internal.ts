// For Tidepet's own command. This entry is not published.
export { eventLines } from './input/eventsFormat.js';
export { traceRequests, type TraceRequest } from './trace/traceRequests.js';
