import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { fileChunks } from './fileChunks.js';

const CHUNK_BYTES = 256 * 1024;

test.each([3 * CHUNK_BYTES, 3 * CHUNK_BYTES + 1])(
  'reading ahead leaves the chunk in hand as it is, in a file of %d bytes',
  async (byteCount) => {
    const path = join(temporaryDirectory(), 'file');
    const bytes = Buffer.alloc(byteCount).map((_, index) => index % 251);
    writeFileSync(path, bytes);
    const copies = [];
    for await (const chunk of fileChunks(path)) {
      await sleep(10);
      copies.push(Buffer.from(chunk));
    }
    expect(Buffer.concat(copies).equals(bytes)).toBe(true);
  },
);
