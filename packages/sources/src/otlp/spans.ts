import { isRecord } from '@tidepet/core';
import { inputError } from '../errors.js';
import { fieldsOf, idOf, itemsOf, textOf, type Fields } from '../shared/values.js';

const HEX_ID = /^(?:[0-9a-f]{16}){1,2}$/i;
const BASE64_ID = /^(?:[\w+/-]{11}=?|[\w+/-]{22}(?:==)?)$/;
const NS_PER_MS = 1e6;
/** Nanoseconds since 1970 do not fit a double exactly. */
const ROUNDING_ERROR_MS = 0.0005;
const RUN_KEYS = ['gen_ai.conversation.id', 'session.id', 'conversation.id'];

/** One span, in the same form however it was saved. */
export interface OtlpSpan {
  readonly traceId: string;
  readonly spanId: string;
  readonly parentId: string;
  readonly runId: string | undefined;
  readonly name: string;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
  readonly hasFailed: boolean;
  readonly attributes: ReadonlyMap<string, unknown>;
  /** As it was given. */
  readonly fields: Fields;
}

export function bytesToHex(bytes: ArrayLike<number>): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function hexIdOf(value: unknown): string {
  const id = textOf(value) ?? '';
  if (HEX_ID.test(id)) return id.toLowerCase();
  if (!BASE64_ID.test(id)) return id;
  const binary = atob(id.replaceAll('-', '+').replaceAll('_', '/'));
  return bytesToHex(Array.from(binary, (character) => character.charCodeAt(0)));
}

function msOf(ns: unknown): number | undefined {
  if (ns === undefined || ns === null) return undefined;
  const ms = typeof ns === 'string' || typeof ns === 'number' ? Number(ns) / NS_PER_MS : NaN;
  if (!(ms >= 0 && ms < Infinity)) throw inputError('invalid-otlp', 'A time must be nanoseconds.');
  return ms === 0 ? undefined : Math.floor(ms + ROUNDING_ERROR_MS);
}

function scalarOf(value: unknown): unknown {
  if (!isRecord(value)) return value;
  const camel = value.stringValue ?? value.boolValue ?? value.intValue ?? value.doubleValue;
  return camel ?? value.string_value ?? value.bool_value ?? value.int_value;
}

function attributesOf(list: unknown): Map<string, unknown> {
  if (isRecord(list)) return new Map(Object.entries(list));
  const pairs = itemsOf(list).map(fieldsOf);
  return new Map(pairs.map(({ key, value }) => [textOf(key) ?? '', scalarOf(value)]));
}

function runIdOf(attributes: ReadonlyMap<string, unknown>): string | undefined {
  return RUN_KEYS.map((key) => idOf(attributes.get(key))).find(Boolean);
}

function listAt(value: unknown, name: string): Fields[] {
  if (value === undefined || value === null) return [];
  if (Array.isArray(value) && value.every(isRecord)) return value;
  throw inputError('invalid-otlp', `${name} must be a list of objects.`);
}

function spanOf(fields: Fields, resourceRunId: string | undefined): OtlpSpan {
  const traceId = hexIdOf(fields.traceId ?? fields.trace_id);
  const spanId = hexIdOf(fields.spanId ?? fields.span_id);
  if (traceId === '' || spanId === '') {
    throw inputError('invalid-otlp', 'Each span must have a traceId and a spanId.');
  }
  const attributes = attributesOf(fields.attributes);
  const { code } = fieldsOf(fields.status);
  return {
    traceId,
    spanId,
    parentId: hexIdOf(fields.parentSpanId ?? fields.parent_span_id),
    runId: runIdOf(attributes) ?? resourceRunId,
    name: textOf(fields.name) ?? '',
    startMs: msOf(fields.startTimeUnixNano ?? fields.start_time_unix_nano),
    endMs: msOf(fields.endTimeUnixNano ?? fields.end_time_unix_nano),
    hasFailed: code === 2 || code === '2' || code === 'STATUS_CODE_ERROR' || code === 'ERROR',
    attributes,
    fields,
  };
}

export function resourcesOf(record: unknown): unknown {
  const request = fieldsOf(record);
  return request.resourceSpans ?? request.resource_spans ?? request.batches;
}

export function spansOf(request: unknown): OtlpSpan[] {
  return listAt(resourcesOf(request), 'resourceSpans').flatMap((resource) => {
    const runId = runIdOf(attributesOf(fieldsOf(resource.resource).attributes));
    const scopes = resource.scopeSpans ?? resource.scope_spans;
    return listAt(scopes ?? resource.instrumentationLibrarySpans, 'scopeSpans')
      .flatMap((scope) => listAt(scope.spans, 'spans'))
      .map((span) => spanOf(span, runId));
  });
}
