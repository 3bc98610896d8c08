import { decompressWhole, inputError, isCompressed } from '@tidepet/intake';
import type { BinaryFormat } from '@tidepet/runtime';
import { FieldBudget, FIELDS_PER_ITEM } from './fieldBudget.js';
import { decodeOtlpRequest, decodeWithin } from './wire.js';

const LENGTH_BYTES = 4;
const FIELD_1 = 0x0a;
const FIELD_2 = 0x12;
const OPEN_BRACE = 0x7b;

/** Field 1 is also a line feed, so text is told apart by having no field 2, a control character. */
function isRequest(head: Uint8Array): boolean {
  const lengthEnd = head.findIndex((byte, index) => index > 0 && byte < 0x80);
  const inner = head[lengthEnd + 1];
  return head[0] === FIELD_1 && (inner === FIELD_1 || inner === FIELD_2) && head.includes(FIELD_2);
}

/** The Collector's file exporter writes a length before each request. */
function isFramed(head: Uint8Array): boolean {
  const first = head.subarray(LENGTH_BYTES);
  return (head[0] ?? Infinity) < FIELD_1 && (isRequest(first) || isCompressed(first));
}

function* framedRequests(bytes: Uint8Array, maxExpandedBytes = Infinity): Generator<unknown, void> {
  const budget = new FieldBudget();
  let expandedBytes = 0;
  const onExpanded = (byteCount: number): void => {
    expandedBytes += byteCount;
    if (expandedBytes <= maxExpandedBytes) return;
    throw inputError('input-too-large', 'It holds too many expanded bytes for its size.');
  };
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let offset = 0; offset < bytes.length;) {
    const start = offset + LENGTH_BYTES;
    const end = start <= bytes.length ? start + view.getUint32(offset) : Infinity;
    if (end > bytes.length)
      throw inputError('damaged-input', 'A request is cut short.', { offset });
    const request = decompressWhole(bytes.subarray(start, end), onExpanded);
    budget.spend(FIELDS_PER_ITEM);
    yield decodeWithin(budget, request, request[0] === OPEN_BRACE ? 'json' : 'protobuf');
    offset = end;
  }
}

export const otlpFiles: BinaryFormat = {
  recognises: (head) => isRequest(head) || isFramed(head),
  decode: (bytes, maxExpandedBytes) =>
    isFramed(bytes)
      ? framedRequests(bytes, maxExpandedBytes)
      : [decodeOtlpRequest(bytes, 'protobuf')],
};
