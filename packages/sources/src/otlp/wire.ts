import { isRecord, isTooDense, TOO_DENSE, type PetError } from '@tidepet/core';
import protobuf from 'protobufjs/minimal.js';
import { inputError } from '@tidepet/intake';
import { parseJson } from '../kit/values.js';
import { FieldBudget } from './fieldBudget.js';
import { protobufToJson } from './protobuf.js';
import { itemsIn, OtlpBatch } from './request.js';

type Encoding = 'json' | 'protobuf';

/** Spans, log records and their groups. The largest body holds fewer, unless they are empty. */
const MAX_ENTRIES = 200_000;
const MAX_INVALID_ITEMS = 10_000;
const COUNT_NAMES = { traces: 'rejectedSpans', logs: 'rejectedLogRecords' } as const;
// The two answers have three fields between them, which is too few to generate encoders for.
const PARTIAL_SUCCESS_TAG = 0x0a;
const REJECTED_COUNT_TAG = 0x08;
const MESSAGE_TAG = 0x12;

function jsonBytes(value: object): Uint8Array {
  return new TextEncoder().encode(JSON.stringify(value));
}

/** The requests of one file share a budget. */
export function decodeWithin(budget: FieldBudget, body: Uint8Array, encoding: Encoding): unknown {
  if (encoding === 'json') {
    const text = new TextDecoder().decode(body);
    const request = body.length === 0 ? {} : parseJson(text);
    if (isRecord(request)) return request;
    if (isTooDense(text)) throw inputError('input-too-large', TOO_DENSE);
    throw inputError('invalid-otlp', 'It must be one JSON object.');
  }
  try {
    return protobufToJson(body, budget);
  } catch (error) {
    if (budget.isSpent) throw error;
    throw inputError('invalid-otlp', 'Its protobuf is damaged or cut short.');
  }
}

/** The body of a POST to `/v1/traces` or `/v1/logs`, as a record for the OTLP sources. */
export function decodeOtlpRequest(body: Uint8Array, encoding: Encoding): unknown {
  return decodeWithin(new FieldBudget(), body, encoding);
}

/** A `google.rpc.Status`, the body of a refusal. */
export function encodeOtlpStatus(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'json') return jsonBytes({ message: text });
  return protobuf.Writer.create().uint32(MESSAGE_TAG).string(text).finish();
}

/** Drops a request's invalid items. If it had any, `partialSuccess` is the answer that says so. */
export function dropInvalidOtlpItems(
  request: unknown,
  signal: keyof typeof COUNT_NAMES,
  encoding: Encoding,
): { readonly request: unknown; readonly partialSuccess?: Uint8Array } {
  let count = 0;
  let errorMessage = '';
  const onInvalid = (error: PetError): void => {
    if (++count > MAX_INVALID_ITEMS) {
      throw inputError('invalid-otlp', `Over 10,000 of its items are invalid. ${errorMessage}`);
    }
    errorMessage ||= error.check ?? error.message;
  };
  const batch = new OtlpBatch(itemsIn(request, onInvalid, MAX_ENTRIES));
  if (count === 0) return { request: batch };
  if (encoding === 'json') {
    const partialSuccess = { [COUNT_NAMES[signal]]: count, errorMessage };
    return { request: batch, partialSuccess: jsonBytes({ partialSuccess }) };
  }
  const writer = protobuf.Writer.create().uint32(PARTIAL_SUCCESS_TAG).fork();
  writer.uint32(REJECTED_COUNT_TAG).uint32(count).uint32(MESSAGE_TAG).string(errorMessage);
  return { request: batch, partialSuccess: writer.ldelim().finish() };
}
