import { summarise } from '@tidepet/runtime';
import { jsonLines } from '@tidepet/test-support/agents';
import { plugin, readInput } from '../src/index.js';
export const sources = plugin.sources;
/** Like a file's reader, it overwrites each chunk with the next. */
export function* inChunks(bytes, size) {
    const buffer = Buffer.alloc(size);
    for (let at = 0; at < bytes.length; at += size) {
        yield buffer.subarray(0, Buffer.from(bytes.subarray(at, at + size)).copy(buffer));
    }
}
/** Reads text, bytes or a list of records, as `import` would. */
export async function read(input, options = {}) {
    const chunks = [Buffer.from(Array.isArray(input) ? jsonLines(input) : input)];
    const warnings = [];
    const onWarning = (warning) => warnings.push(warning);
    const result = await readInput({ name: 'input', chunks, sources, onWarning, ...options });
    const events = [...result.events].flat();
    const spans = events.flatMap((event) => event['span'] ?? []);
    return { events, spans, warnings, summary: await summarise([events]) };
}
