import { expect, test } from '@jest/globals';
import { MAX_WHOLE_BYTES } from './bytes.js';
import { decompress } from './compression.js';
import { InputBudget } from './inputBudget.js';

/** A frame of blocks that each repeat one byte 128 Ki times. */
function zstdOfSpaces(blockCount) {
  const block = [0x02, 0x00, 0x10, 0x20];
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, ...Array(blockCount).fill(block).flat()]);
}

test.each([
  ['in one chunk', 1, /256 MiB/],
  ['over many chunks', 50, /too many expanded bytes/],
])('10 KB of zstd is refused near the cap on expansion, %s', async (_, chunkCount, check) => {
  const bytes = zstdOfSpaces(2500);
  const size = Math.ceil(bytes.length / chunkCount);
  const chunks = Array.from({ length: chunkCount }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  let expandedBytes = 0;
  async function expand() {
    for await (const part of decompress(bytes, chunks, new InputBudget())) {
      expandedBytes += part.length;
    }
  }
  const refusal = { code: 'input-too-large', check: expect.stringMatching(check) };
  await expect(expand()).rejects.toMatchObject(refusal);
  expect(expandedBytes).toBeLessThan(1.1 * MAX_WHOLE_BYTES);
});
