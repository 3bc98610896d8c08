// For the export to OTLP, which writes what `traceReader` reads. This entry is not published.
export { KEYS, MODEL_TOTALS_EVENT, ROOT_FACTS } from './otlp/traceNames.js';
