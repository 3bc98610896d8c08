import { isRecord } from '@tidepet/core';
import protobuf from 'protobufjs/minimal.js';
import { inputError } from '../errors.js';
import { parseJson } from '../shared/values.js';
import { protobufToJson } from './protobuf.js';
import { itemsIn, OtlpBatch } from './request.js';
const COUNT_NAMES = { traces: 'rejectedSpans', logs: 'rejectedLogRecords' };
// The two answers have three fields between them, which is too few to generate encoders for.
const PARTIAL_SUCCESS_TAG = 0x0a;
const REJECTED_COUNT_TAG = 0x08;
const MESSAGE_TAG = 0x12;
function jsonBytes(value) {
    return new TextEncoder().encode(JSON.stringify(value));
}
/** The body of a POST to `/v1/traces` or `/v1/logs`, as a record for the OTLP sources. */
export function decodeOtlpRequest(body, encoding) {
    if (encoding === 'json') {
        const request = body.length === 0 ? {} : parseJson(new TextDecoder().decode(body));
        if (isRecord(request))
            return request;
        throw inputError('invalid-otlp', 'It must be one JSON object.');
    }
    try {
        return protobufToJson(body);
    }
    catch {
        throw inputError('invalid-otlp', 'Its protobuf is damaged or cut short.');
    }
}
/** A `google.rpc.Status`, the body of a refusal. */
export function encodeOtlpStatus(text, encoding) {
    if (encoding === 'json')
        return jsonBytes({ message: text });
    return protobuf.Writer.create().uint32(MESSAGE_TAG).string(text).finish();
}
/** Drops a request's invalid items. If it had any, `partialSuccess` is the answer that says so. */
export function dropInvalidOtlpItems(request, signal, encoding) {
    let count = 0;
    let errorMessage = '';
    const onInvalid = (error) => {
        count++;
        errorMessage ||= error.check ?? error.message;
    };
    const batch = new OtlpBatch(itemsIn(request, onInvalid));
    if (count === 0)
        return { request: batch };
    if (encoding === 'json') {
        const partialSuccess = { [COUNT_NAMES[signal]]: count, errorMessage };
        return { request: batch, partialSuccess: jsonBytes({ partialSuccess }) };
    }
    const writer = protobuf.Writer.create().uint32(PARTIAL_SUCCESS_TAG).fork();
    writer.uint32(REJECTED_COUNT_TAG).uint32(count).uint32(MESSAGE_TAG).string(errorMessage);
    return { request: batch, partialSuccess: writer.ldelim().finish() };
}
