import type { Input } from '@tidepet/history';
import { eventLines } from '@tidepet/intake';
import { traceRequests } from '@tidepet/report/internal/otlp';
import { withProgress } from '../io/progress.js';

/** About 14 MB, which the daemon and an OpenTelemetry Collector both take as one request. */
const SPANS_PER_LINE = 20_000;

async function* traceLines(input: Input): AsyncGenerator<string, void> {
  const { hasWriter } = input;
  const options = { spansPerRequest: SPANS_PER_LINE, nowEpochMs: Date.now(), hasWriter };
  const events = withProgress('Exporting', input.events());
  for await (const { json } of traceRequests(events, options)) yield `${json}\n`;
}

/** The formats for other tools, by name. Each is one file of JSON Lines, however long the run. */
export const LINE_FORMATS = new Map<string, (input: Input) => AsyncIterable<string>>([
  ['events', (input) => eventLines(withProgress('Exporting', input.events()))],
  ['otlp-json', traceLines],
]);
