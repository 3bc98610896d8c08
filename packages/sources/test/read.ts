import type { EndedSpan, PetError } from '@tidepet/core';
import { readInput, type ReadInputOptions } from '@tidepet/intake';
import { summarise } from '@tidepet/runtime';
import { jsonLines } from '@tidepet/test-support/agents';
import { plugin } from '../src/index.js';

export const sources = plugin.sources;

/** Like a file's reader, it overwrites each chunk with the next. */
export function* inChunks(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  const buffer = Buffer.alloc(size);
  for (let at = 0; at < bytes.length; at += size) {
    yield buffer.subarray(0, Buffer.from(bytes.subarray(at, at + size)).copy(buffer));
  }
}

/** Reads text, bytes or a list of records, as `import` would. */
export async function read(input, options: Partial<ReadInputOptions> = {}) {
  const chunks = [Buffer.from(Array.isArray(input) ? jsonLines(input) : input)];
  const warnings: PetError[] = [];
  const onWarning = (warning) => warnings.push(warning);
  const result = await readInput({ name: 'input', chunks, sources, onWarning, ...options });
  const events = [...(result.events as Iterable<never[]>)].flat();
  const spans: EndedSpan[] = events.flatMap((event) => event['span'] ?? []);
  return { events, spans, warnings, summary: await summarise([events]) };
}
