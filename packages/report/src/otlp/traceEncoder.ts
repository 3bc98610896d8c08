import { sha256 } from '@noble/hashes/sha256';
import { bytesToHex } from '@noble/hashes/utils';
import type { PetIdentity } from '@tidepet/core';
import { KEYS } from '@tidepet/sources/internal';
import type { Attributes, SpanDraft } from './drafts.js';

const TRACE_ID_BYTES = 16;
const SPAN_ID_BYTES = 8;
const KIND_INTERNAL = 1;
const KIND_CLIENT = 3;
const STATUS_ERROR = 2;

function idOf(text: string, byteCount: number): string {
  return bytesToHex(sha256(text).subarray(0, byteCount));
}

function anyValue(key: string, value: string | number | boolean): object {
  if (typeof value === 'string') return { stringValue: value };
  if (typeof value === 'boolean') return { boolValue: value };
  const isCount = key.startsWith('gen_ai.usage.');
  return isCount ? { intValue: String(Math.round(value)) } : { doubleValue: value };
}

function keyValues(attributes: Attributes): object[] {
  return Object.entries(attributes).flatMap(([key, value]) => {
    return value === undefined || value === null ? [] : [{ key, value: anyValue(key, value) }];
  });
}

/** Writes one run's spans in OTLP's JSON. The same log always gets the same ids. */
export class TraceEncoder {
  readonly #pet: PetIdentity;
  readonly #traceId: string;
  readonly #originEpochMs: number;

  /** `seed` tells this run from others that began at the same time. */
  constructor(pet: PetIdentity, seed: string, nowEpochMs: number) {
    this.#pet = pet;
    this.#traceId = idOf(JSON.stringify([pet.startedAtEpochMs, pet.format, seed]), TRACE_ID_BYTES);
    this.#originEpochMs = pet.startedAtEpochMs ?? nowEpochMs;
  }

  span(draft: SpanDraft): string {
    const { parentKey, errorType } = draft;
    const common = { 'gen_ai.conversation.id': this.#traceId, 'error.type': errorType };
    return JSON.stringify({
      traceId: this.#traceId,
      spanId: this.#spanId(draft.key),
      parentSpanId: parentKey && this.#spanId(parentKey),
      name: draft.name,
      kind: draft.isClient ? KIND_CLIENT : KIND_INTERNAL,
      startTimeUnixNano: this.#nanos(draft.startMs),
      endTimeUnixNano: this.#nanos(draft.endMs),
      attributes: keyValues({ ...draft.attributes, ...common }),
      events: draft.events?.map(({ name, atMs, attributes }) => {
        return { name, timeUnixNano: this.#nanos(atMs), attributes: keyValues(attributes) };
      }),
      status: errorType === undefined ? {} : { code: STATUS_ERROR },
    });
  }

  /** An export request, around what `span` gave. */
  request(spans: readonly string[]): string {
    const { format, timing, labels } = this.#pet;
    const labelled = Object.entries(labels).map(
      ([key, value]) => [`tidepet.label.${key}`, value] as const,
    );
    const attributes = keyValues({
      'service.name': 'tidepet',
      'tidepet.format': format,
      [KEYS.timing]: timing,
      ...Object.fromEntries(labelled),
    });
    const scope = `{"scope":{"name":"tidepet"},"spans":[${spans.join()}]}`;
    return `{"resourceSpans":[{"resource":${JSON.stringify({ attributes })},"scopeSpans":[${scope}]}]}`;
  }

  #spanId(key: string): string {
    return idOf(this.#traceId + key, SPAN_ID_BYTES);
  }

  #nanos(logMs: number): string {
    return `${Math.max(1, Math.round(this.#originEpochMs + logMs))}000000`;
  }
}
