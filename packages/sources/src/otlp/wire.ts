import { isRecord } from '@tidepet/core';
import protobuf, { type Reader } from 'protobufjs/minimal.js';
import { inputError } from '../errors.js';
import { parseJson } from '../shared/values.js';
import { bytesToHex } from './spans.js';

type Encoding = 'json' | 'protobuf';
type Read = (reader: Reader) => unknown;
/** By tag: a field's JSON name, how to read it, and whether it repeats. */
type Layout = Readonly<Record<number, readonly [name: string, read: Read, repeats?: true]>>;

const varint = (field: number): number => field << 3;
const fixed64 = (field: number): number => (field << 3) | 1;
const delimited = (field: number): number => (field << 3) | 2;

const text: Read = (reader) => reader.string();
const hex: Read = (reader) => bytesToHex(reader.bytes());
const nanoseconds: Read = (reader) => reader.fixed32() + reader.fixed32() * 2 ** 32;

function readFields(layout: Layout, reader: Reader): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  while (reader.pos < reader.len) {
    const tag = reader.uint32();
    const [name, read, repeats] = layout[tag] ?? [];
    if (tag < varint(1)) throw new RangeError('Field numbers start at 1.');
    if (name === undefined || read === undefined) reader.skipType(tag & 7);
    else if (repeats) ((fields[name] ??= []) as unknown[]).push(read(reader));
    else fields[name] = read(reader);
  }
  return fields;
}

function message(layout: Layout): Read {
  return (reader) => readFields(layout, protobuf.Reader.create(reader.bytes()));
}

// Only the fields that the conventions use are read. Events, links and nested values are skipped.
const attribute = message({
  [delimited(1)]: ['key', text],
  [delimited(2)]: [
    'value',
    message({
      [delimited(1)]: ['stringValue', text],
      [varint(2)]: ['boolValue', (reader) => reader.bool()],
      [varint(3)]: ['intValue', (reader) => String(reader.int64())],
      [fixed64(4)]: ['doubleValue', (reader) => reader.double()],
    }),
  ],
});

const span = message({
  [delimited(1)]: ['traceId', hex],
  [delimited(2)]: ['spanId', hex],
  [delimited(4)]: ['parentSpanId', hex],
  [delimited(5)]: ['name', text],
  [fixed64(7)]: ['startTimeUnixNano', nanoseconds],
  [fixed64(8)]: ['endTimeUnixNano', nanoseconds],
  [delimited(9)]: ['attributes', attribute, true],
  [delimited(15)]: ['status', message({ [varint(3)]: ['code', (reader) => reader.int32()] })],
});

const resourceSpans = message({
  [delimited(1)]: ['resource', message({ [delimited(1)]: ['attributes', attribute, true] })],
  [delimited(2)]: ['scopeSpans', message({ [delimited(2)]: ['spans', span, true] }), true],
});

const REQUEST: Layout = { [delimited(1)]: ['resourceSpans', resourceSpans, true] };

/** The body of a POST to `/v1/traces`, as a record for the OTLP sources. */
export function decodeOtlpRequest(body: Uint8Array, encoding: Encoding): unknown {
  if (encoding === 'json') {
    const request = body.length === 0 ? {} : parseJson(new TextDecoder().decode(body));
    if (isRecord(request)) return request;
    throw inputError('invalid-otlp', 'It must be one JSON object.');
  }
  try {
    return { resourceSpans: [], ...readFields(REQUEST, protobuf.Reader.create(body)) };
  } catch {
    throw inputError('invalid-otlp', 'Its protobuf is damaged or cut short.');
  }
}

/** A `google.rpc.Status`, the body of a refusal. */
export function encodeOtlpStatus(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'json') return new TextEncoder().encode(JSON.stringify({ message: text }));
  return protobuf.Writer.create().uint32(delimited(2)).string(text).finish();
}
