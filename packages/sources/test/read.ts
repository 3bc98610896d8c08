import type { EndedSpan, PetError } from '@tidepet/core';
import { summarise } from '@tidepet/runtime';
import { jsonLines } from '@tidepet/test-support/agents';
import { plugin, readInput, type ReadInputOptions } from '../src/index.js';

export const sources = plugin.sources;

export function inChunks(bytes: Uint8Array, size: number): Uint8Array[] {
  const count = Math.ceil(bytes.length / size);
  return Array.from({ length: count }, (_, at) => bytes.subarray(at * size, (at + 1) * size));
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
