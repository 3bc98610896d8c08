import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { msgpackCodec } from '@tidepet/codec-msgpack';
import { protobufCodec } from '@tidepet/codec-protobuf';

function msgpackList(count, item) {
  const header = Buffer.from([0xdd, 0, 0, 0, 0]);
  header.writeUInt32BE(count, 1);
  return Buffer.concat([header, Buffer.alloc(count * item.length, Buffer.from(item))]);
}

function field(tag, bytes) {
  const length = [0, 7, 14, 21].map(
    (shift) => ((bytes.length >> shift) & 127) | (shift < 21 ? 128 : 0),
  );
  return Buffer.concat([Buffer.from([tag, ...length]), bytes]);
}

const PADDED_MAP = [0x81, 0xa5, ...Buffer.from('aaaaa'), 0];
const VERSION = Buffer.from([0x10, 1]);

test.each([
  ['JSON of empty objects', jsonCodec, () => Buffer.from(`{"tape":[${'{},'.repeat(1.4e6)}{}]}`)],
  [
    'JSON of padded objects',
    jsonCodec,
    () => Buffer.from(`[${'{"a":1234567890},'.repeat(1.5e6)}{}]`),
  ],
  ['MessagePack of padded maps', msgpackCodec, () => msgpackList(1_500_001, PADDED_MAP)],
  [
    'protobuf of packed zeros',
    protobufCodec,
    () => Buffer.concat([VERSION, field(0x32, field(0x42, Buffer.alloc(21e6)))]),
  ],
])('a recording in %s is refused before it is built', (_, codec, make) => {
  expect(() => void codec.recordings.decode(make())).toThrow(
    expect.objectContaining({ check: expect.stringMatching(/too many values|20,000,000 values/) }),
  );
});

test('a batch of events in JSON is refused if it is too dense', () => {
  const batch = Buffer.from(`{"version":1,"events":[${'{},'.repeat(1.4e6)}{}]}`);
  expect(() => void jsonCodec.decode(batch)).toThrow(
    expect.objectContaining({ code: 'invalid-json' }),
  );
});
