import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { readInputFile } from '@tidepet/intake/node';
import { createMemoryStore, openLog } from '@tidepet/log';
import { eventsOf, openRecorder, summarise, VirtualClock } from '@tidepet/runtime';
import { jsonLines } from '@tidepet/test-support/agents';
import { sources } from './read.js';

/** Reads a file with its subagents' files, as `import` would. */
export async function readFile(path) {
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  const result = await readInputFile({ path, sources, onWarning });
  const events = [...(result.events as Iterable<never[]>)].flat();
  return { events, warnings, summary: await summarise([events]) };
}

/** Writes lists of records under a folder, and returns the path of the first. */
export function writeFiles(folder, files: Record<string, unknown[]>) {
  for (const [name, records] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), jsonLines(records));
  }
  return join(folder, Object.keys(files)[0]);
}

/** Gives a recorder each record at its own time, as if its file were followed. */
export async function follow(source, records) {
  const timeOf = (record) => Date.parse(record.timestamp ?? record.startTime);
  const clock = new VirtualClock({ epochMs: timeOf(records[0]) });
  const log = { store: createMemoryStore(), name: 'pet' };
  const recorder = await openRecorder({ ...log, clock, codec: protobufCodec, format: source.name });
  for (const record of records) {
    const callTimes = (record.toolCalls ?? []).map(timeOf);
    const delayMs = Math.max(timeOf(record), ...callTimes) - clock.epochMs();
    if (delayMs > 0) await clock.advance(delayMs);
    recorder.record(source, record);
  }
  await recorder.close();
  return summarise(eventsOf(await openLog({ ...log, codecs: [protobufCodec] })));
}
