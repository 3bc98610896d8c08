import type { PetError } from '@tidepet/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { requireOwner } from '../access/guard.js';
import { MAX_BODY_BYTES, type BodyReader } from '../body/bodyReader.js';
import type { App, RequestContext } from '../context.js';
import { malformedBody, serverError } from '../errors.js';
import type { Ingest, OtlpEncoding, OtlpWire } from '../ports.js';
import { sourceNamed, splitRuns } from './ingest.js';

export const TRACES_PATH = '/v1/traces';

const CONTENT_TYPES = { json: 'application/json', protobuf: 'application/x-protobuf' } as const;

function encodingOf(context: RequestContext): OtlpEncoding | undefined {
  const type = context.req.header('Content-Type')?.split(';')[0]?.trim().toLowerCase();
  if (type === CONTENT_TYPES.json) return 'json';
  return type === CONTENT_TYPES.protobuf ? 'protobuf' : undefined;
}

function answer(
  context: RequestContext,
  bytes: Uint8Array,
  status: ContentfulStatusCode,
): Response {
  const headers = { 'Content-Type': CONTENT_TYPES[encodingOf(context) ?? 'json'] };
  return context.body(new Uint8Array(bytes), status, headers);
}

export function otlpFailure(
  context: RequestContext,
  otlp: OtlpWire,
  { message, check, remedy }: PetError,
  status: ContentfulStatusCode,
): Response {
  const text = [message, check, remedy].filter(Boolean).join(' ');
  return answer(context, otlp.encodeStatus(text, encodingOf(context) ?? 'json'), status);
}

function decode(otlp: OtlpWire, body: Buffer, encoding: OtlpEncoding): unknown {
  try {
    return otlp.decodeRequest(body, encoding);
  } catch (error) {
    throw malformedBody(error);
  }
}

export function addOtlpRoutes(app: App, ingest: Ingest, otlp: OtlpWire, bodies: BodyReader): void {
  app.post(TRACES_PATH, (context) => {
    requireOwner(context);
    const encoding = encodingOf(context);
    if (encoding === undefined) {
      const types = Object.values(CONTENT_TYPES).join(' or ');
      throw serverError('unsupported-body', `Content-Type must be ${types}.`);
    }
    return bodies.with(context.env.incoming, MAX_BODY_BYTES, async (body) => {
      const source = sourceNamed(ingest, `otlp-${encoding}`);
      const runs = splitRuns(source, decode(otlp, body, encoding));
      const [rejected] = (await ingest.record(source, runs)).rejected;
      if (rejected !== undefined) throw malformedBody(rejected.error);
      return answer(context, Buffer.from(encoding === 'json' ? '{}' : ''), 200);
    });
  });
}
