import { PetError } from '@tidepet/core';
import { holdsManyRuns } from '@tidepet/history';
import { formatCount } from '@tidepet/projections';
import { traceRequests } from '@tidepet/report/internal/otlp';
import { eventsOf, type EventStream } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { usingInput } from '../input/usingInput.js';
import { usingLogs } from '../input/usingLogs.js';
import { EXIT_FAILED } from '../io/exit.js';
import { print, sayError, warn } from '../io/messages.js';
import { otlpTarget, type OtlpTarget } from './otlpTarget.js';
import { postTraces } from './postTraces.js';

/** The batch size of OpenTelemetry's own SDKs. */
const SPANS_PER_REQUEST = 512;

/** Resolves to whether the server took every span. */
async function pushTrace(
  target: OtlpTarget,
  events: EventStream,
  hasWriter: boolean | undefined,
): Promise<boolean> {
  const options = { spansPerRequest: SPANS_PER_REQUEST, nowEpochMs: Date.now(), hasWriter };
  let sentCount = 0;
  let rejectedCount = 0;
  let firstMessage = '';
  for await (const { json, spanCount } of traceRequests(events, options)) {
    const { rejectedSpans, message } = await postTraces(target, json);
    sentCount += spanCount;
    rejectedCount += rejectedSpans;
    firstMessage ||= message;
  }
  await print(`Pushed ${formatCount(sentCount - rejectedCount, 'span')} to ${target.shownUrl}.\n`);
  if (rejectedCount === 0) {
    if (firstMessage !== '') warn(`The server says: ${firstMessage}`);
    return true;
  }
  sayError(
    new PetError({
      code: 'otlp-partly-refused',
      message: `The server rejected ${rejectedCount} of ${formatCount(sentCount, 'span')}.`,
      check: firstMessage || undefined,
      remedy: "Check the server's limits, such as the age of a span.",
    }),
  );
  return false;
}

/** One pet that cannot be read does not hold back the others, but a server's fault ends it all. */
function warnUnlessOfServer(error: PetError): void {
  if (error.code.startsWith('otlp-')) throw error;
  warn(error);
}

/** Sends any input, or each pet of a set, to an OTLP/HTTP address as a trace. */
export async function pushTraces(context: Context, address: string, url: string): Promise<number> {
  const target = otlpTarget(url, process.env);
  if (!(await holdsManyRuns(context.host, address))) {
    const isWhole = await usingInput(context, address, {}, (input) =>
      pushTrace(target, input.events(), input.hasWriter),
    );
    return isWhole ? 0 : EXIT_FAILED;
  }
  const { results, unreadableCount } = await usingLogs(
    context,
    address,
    ({ read, hasWriter }) => read((reader) => pushTrace(target, eventsOf(reader), hasWriter)),
    warnUnlessOfServer,
  );
  return results.every(Boolean) && unreadableCount === 0 ? 0 : EXIT_FAILED;
}
