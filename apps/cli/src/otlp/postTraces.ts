import { isRecord, PetError, systemCodeOf } from '@tidepet/core';
import { sendWithRetries } from '@tidepet/run';
import type { OtlpTarget } from './otlpTarget.js';

const TIMEOUT_MS = 30_000;
const MAX_ANSWER_BYTES = 64 * 1024;
const MAX_MESSAGE_UNITS = 300;

const SET_HEADERS = 'Put its credentials in OTEL_EXPORTER_OTLP_HEADERS, as name=value.';
const REMEDIES: Readonly<Record<number, string>> = {
  401: SET_HEADERS,
  403: SET_HEADERS,
  415: 'It does not take OTLP as JSON. Send through an OpenTelemetry Collector.',
};
const CHECK_ADDRESS = 'Check that this is an OTLP/HTTP address. Its usual port is 4318.';

interface Answer {
  readonly status: number;
  readonly headers: Headers;
  /** Undefined if it is not a JSON object. An empty body counts as an empty one. */
  readonly body: Record<string, unknown> | undefined;
}

/** OTLP's `partial_success`. A message with no rejected span is a warning. */
export interface PartialSuccess {
  readonly rejectedSpans: number;
  readonly message: string;
}

function refusal({ status, body }: Answer): PetError {
  const said = messageOf(body?.message);
  return new PetError({
    code: 'otlp-refused',
    message: 'The server did not take the trace.',
    check: `It answered ${status}${status < 300 ? ', but not in OTLP' : ''}. ${said}`.trim(),
    remedy: REMEDIES[status] ?? (status >= 429 ? 'Push it again later.' : CHECK_ADDRESS),
  });
}

function messageOf(value: unknown): string {
  return typeof value === 'string' ? value.replace(/\s+/g, ' ').slice(0, MAX_MESSAGE_UNITS) : '';
}

async function bodyOf(response: Response): Promise<Answer['body']> {
  let bytes = Buffer.alloc(0);
  for await (const chunk of response.body ?? []) {
    bytes = Buffer.concat([bytes, chunk]);
    if (bytes.length > MAX_ANSWER_BYTES) return undefined;
  }
  try {
    const value: unknown = JSON.parse(bytes.toString() || '{}');
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function unreachable(error: Error): never {
  const cause = systemCodeOf(error.cause) ?? (error.cause as Error | undefined)?.message;
  const isLate = error.name === 'TimeoutError';
  throw new PetError({
    code: 'otlp-unreachable',
    message: 'The OTLP server cannot be reached.',
    check: isLate ? `It gave no answer in ${TIMEOUT_MS / 1000} s.` : `The cause is ${cause}.`,
    remedy: CHECK_ADDRESS,
  });
}

async function post({ url, headers }: OtlpTarget, json: string): Promise<Answer> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  // A redirect would carry the headers, and their secrets, to another address.
  const request = { method: 'POST', headers, body: json, redirect: 'manual', signal } as const;
  const response = await fetch(url, request);
  return { status: response.status, headers: response.headers, body: await bodyOf(response) };
}

/** Sends one export request, and sends it again while the server is busy or out of reach. */
export async function postTraces(target: OtlpTarget, json: string): Promise<PartialSuccess> {
  const answer = await sendWithRetries(() => post(target, json)).catch(unreachable);
  const { status, headers, body } = answer;
  const isPage = headers.get('Content-Type')?.startsWith('text/html');
  if (status >= 300 || (isPage && body === undefined)) throw refusal(answer);
  const given = body?.partialSuccess ?? body?.partial_success;
  const partial = isRecord(given) ? given : {};
  return {
    rejectedSpans: Number(partial.rejectedSpans ?? partial.rejected_spans) || 0,
    message: messageOf(partial.errorMessage ?? partial.error_message),
  };
}
