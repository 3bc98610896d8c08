import { brotliCompressSync, constants, deflateRawSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { CHANNELS, compileSpans, createRandom, encodePetJSONL, gapBucket } from '@tidepet/core';
import { protobufCodec } from './protobufCodec.js';

const HOUR_MS = 3_600_000;
const FRAME_EVENTS = 256;

/** Three spans a second over all channels, of 0 to 1.6 s, by five agents, with 3% failures. */
function busySpans() {
  const random = createRandom(9);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const hash = (digits) => Array.from({ length: digits }, () => pick('0123456789abcdef')).join('');
  const agents = Array.from({ length: 5 }, () => hash(8));
  const names = Array.from({ length: 40 }, () => hash(8));
  const starts = Array.from({ length: 10_800 }, () => random() * HOUR_MS).sort((a, b) => a - b);
  return starts.map((startMs) => ({
    id: hash(12),
    nameHash: pick(names),
    agentId: pick(agents),
    channel: pick(CHANNELS),
    startMs,
    isToolCall: true,
    label: pick(['Bash', 'Read', 'Edit', 'mcp']),
    isWaiting: false,
    isContinuation: false,
    isContainer: false,
    endMs: startMs + random() * 1600,
    outcome: random() < 0.03 ? 'failed' : 'ok',
  }));
}

const events = [...compileSpans(busySpans())];
const buckets = events.flatMap((event) => event.bucket ?? []);
const bySequence = new Map(buckets.map((bucket) => [bucket.sequence, bucket]));
const tape = Array.from({ length: 9000 }, (_, at) => bySequence.get(at) ?? gapBucket(at));

test("a busy hour's recording is at most a fifth of its tape file", () => {
  const bytes = protobufCodec.recordings.encode({ petReplayVersion: 1, tape, interactions: [] });
  expect(bytes.length).toBeLessThanOrEqual(Math.min(3.3e6, encodePetJSONL(tape).length) / 5);
});

test.each([
  ['deflate', deflateRawSync],
  [
    'brotli',
    (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  ],
])("a busy hour's events fit in 600 KB under %s", (_, compress) => {
  let total = 0;
  for (let at = 0; at < events.length; at += FRAME_EVENTS) {
    total += compress(protobufCodec.encode(events.slice(at, at + FRAME_EVENTS))).length;
  }
  expect(total).toBeLessThanOrEqual(600_000);
});
