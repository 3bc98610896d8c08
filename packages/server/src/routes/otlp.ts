import type { PetError } from '@tidepet/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { requireOwner } from '../access/guard.js';
import { MAX_BODY_BYTES, type BodyReader } from '../body/bodyReader.js';
import type { App, RequestContext } from '../context.js';
import { malformedBody, serverError } from '../errors.js';
import type { Ingest, OtlpEncoding, OtlpWire } from '../ports.js';
import { sourceNamed, splitRuns } from './ingest.js';

const SIGNALS = ['traces', 'logs', 'metrics'] as const;
const CONTENT_TYPES = { json: 'application/json', protobuf: 'application/x-protobuf' } as const;

type Decoded = ReturnType<NonNullable<OtlpWire['dropInvalidItems']>>;

export function isOtlpPath(path: string): boolean {
  return SIGNALS.some((signal) => path === `/v1/${signal}`);
}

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

export function addOtlpRoutes(app: App, ingest: Ingest, otlp: OtlpWire, bodies: BodyReader): void {
  function decode(body: Buffer, signal: 'traces' | 'logs', encoding: OtlpEncoding): Decoded {
    try {
      const request = otlp.decodeRequest(body, encoding);
      return otlp.dropInvalidItems?.(request, signal, encoding) ?? { request };
    } catch (error) {
      throw malformedBody(error);
    }
  }

  async function record(request: unknown, encoding: OtlpEncoding): Promise<void> {
    const source = sourceNamed(ingest, `otlp-${encoding}`);
    const [rejected] = (await ingest.record(source, splitRuns(source, request))).rejected;
    if (rejected !== undefined) throw malformedBody(rejected.error);
  }

  for (const signal of SIGNALS) {
    app.post(`/v1/${signal}`, (context) => {
      requireOwner(context);
      const encoding = encodingOf(context);
      if (encoding === undefined) {
        const types = Object.values(CONTENT_TYPES).join(' or ');
        throw serverError('unsupported-body', `Content-Type must be ${types}.`);
      }
      const success = Buffer.from(encoding === 'json' ? '{}' : '');
      return bodies.with(context.env.incoming, MAX_BODY_BYTES, async (body) => {
        // Metrics show no work, but an agent whose metrics are refused prints errors.
        if (signal === 'metrics') return answer(context, success, 200);
        const { request, partialSuccess } = decode(body, signal, encoding);
        await record(request, encoding);
        return answer(context, partialSuccess ?? success, 200);
      });
    });
  }
}
