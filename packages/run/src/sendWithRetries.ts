import { setTimeout as sleep } from 'node:timers/promises';

const RETRIES = 3;
const FIRST_DELAY_MS = 500;
const MAX_DELAY_MS = 30_000;
/** These say "not now". OTLP forbids sending a request again after any other status. */
const RETRYABLE_STATUSES = [429, 502, 503, 504];

/** `Retry-After` is a number of seconds, or a date. */
function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get('Retry-After') ?? '';
  if (/^\d+$/.test(value)) return Number(value) * 1000;
  // Every HTTP date is in GMT, though its oldest form does not say so.
  const delayMs = Date.parse(value.replace(/(?: GMT)?$/, ' GMT')) - Date.now();
  return Number.isNaN(delayMs) ? undefined : Math.max(0, delayMs);
}

/**
 * Calls `send`, which uses `fetch`, and calls it again while the server is busy or the connection
 * fails. It gives the last answer, or throws the last error. `signal` ends a wait between tries.
 */
export async function sendWithRetries<Answer extends Pick<Response, 'status' | 'headers'>>(
  send: () => Promise<Answer>,
  signal?: AbortSignal,
): Promise<Answer> {
  for (let retry = 0; retry < RETRIES; retry++) {
    const answer = await send().catch((error: Error) => {
      // This is how `fetch` reports a failed connection. A timeout has another name.
      if (error.name !== 'TypeError') throw error;
      return undefined;
    });
    if (answer && !RETRYABLE_STATUSES.includes(answer.status)) return answer;
    const delayMs = (answer && retryAfterMs(answer.headers)) ?? FIRST_DELAY_MS * 2 ** retry;
    await sleep(Math.min(delayMs, MAX_DELAY_MS), undefined, { signal });
  }
  return send();
}
