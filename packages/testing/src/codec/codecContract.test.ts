import { describe, expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';
import * as cbor from 'cbor-x';
import { codecContract } from './codecContract.js';

describe.each([jsonCodec, protobufCodec, msgpackCodec])('$name', (codec) => {
  for (const { name, run } of codecContract(codec, { strict: true })) test(name, run);
});

describe('a codec of three members over a CBOR library', () => {
  const codec = { name: 'cbor', encode: cbor.encode, decode: cbor.decode };
  for (const { name, run } of codecContract(codec)) test(name, run);
});

describe('a codec that returns promises', () => {
  const codec = {
    name: 'later',
    encode: async (events) => protobufCodec.encode(await events),
    decode: async (bytes) => protobufCodec.decode(await bytes),
  };
  for (const { name, run } of codecContract(codec, { strict: true })) test(name, run);
});

async function failedCases(codec, options = {}) {
  const failed = [];
  for (const { name, run } of codecContract(codec, options))
    await run().catch(() => failed.push(name));
  return failed;
}

function rewriting(replacer) {
  const encode = (events) => jsonCodec.encode(JSON.parse(JSON.stringify(events, replacer)));
  return { name: 'lossy', encode, decode: jsonCodec.decode };
}

describe('the contract', () => {
  test.each([
    ['rounds doubles', (key, value) => (key === 'activity' ? Math.fround(value) : value)],
    ['wraps at 32 bits', (key, value) => (key === 'eventCount' ? value >>> 0 : value)],
    ['drops a rare field', (key, value) => (key === 'failedAtMs' ? undefined : value)],
    ['drops a zero', (key, value) => (key === 'playheadTick' && !value ? undefined : value)],
    ['cuts text at NUL', (key, value) => (key === 'label' ? value.split('\0')[0] : value)],
    ['skips a type', (key, value) => (key ? value : value.filter(({ type }) => type !== 'gap'))],
  ])('fails a codec that %s', async (_, replacer) => {
    expect(await failedCases(rewriting(replacer))).toContain('gives back a long batch, in order');
  });

  test('fails a codec that drops facts', async () => {
    const codec = rewriting((key, value) => (key ? value : value.filter(({ kind }) => !kind)));
    expect(await failedCases(codec)).toContain('gives back facts, with each type of field');
  });

  test('fails a codec that mends a bad value', async () => {
    const codec = rewriting((key, value) => (key === 'errors' ? Math.round(value) : value));
    expect(await failedCases(codec)).toEqual(['never turns a bad event into a good one']);
  });

  test('fails a codec that reuses its output', async () => {
    const shared = new Uint8Array(2 ** 22);
    const encode = (events) => {
      const bytes = jsonCodec.encode(events);
      shared.set(bytes);
      return shared.subarray(0, bytes.length);
    };
    const codec = { name: 'reusing', encode, decode: jsonCodec.decode };
    expect(await failedCases(codec)).toEqual(['reads each batch without any other']);
  });

  test('fails a codec whose calls must not overlap', async () => {
    let latest;
    const encode = async (events) => {
      latest = events;
      await undefined;
      return jsonCodec.encode(latest);
    };
    const codec = { name: 'one-at-a-time', encode, decode: jsonCodec.decode };
    expect(await failedCases(codec)).toEqual(['reads each batch without any other']);
  });

  test('fails untyped errors only when it is strict', async () => {
    const decode = (bytes) => JSON.parse(new TextDecoder().decode(bytes)).events;
    const codec = { name: 'bare', encode: jsonCodec.encode, decode };
    expect(await failedCases(codec)).toEqual([]);
    expect(await failedCases(codec, { strict: true })).toEqual(['survives damaged bytes']);
  });
});
