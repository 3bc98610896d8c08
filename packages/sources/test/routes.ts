import { readFileSync } from 'node:fs';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import { openLiveRecorder } from '@tidepet/recorder';
import { eventsOf, summarise, VirtualClock } from '@tidepet/runtime';
import { decodeOtlpRequest } from '../src/index.js';
import { sources } from './read.js';

const EXPORT_DELAY_MS = 1000;

const linesOf = (path) => readFileSync(path, 'utf8').trim().split('\n');
const recordsOf = (path) =>
  linesOf(path).flatMap((line) => (line[0] === '{' ? JSON.parse(line) : []));

function sourceOf(agent, route) {
  const prefix = route === 'otlp' ? 'otlp' : agent;
  return sources.find((source) => source.route === route && source.name.startsWith(prefix));
}

/** A line is written at the latest time that it or any line before it holds. */
function timed(records, firstMs) {
  let atMs = firstMs;
  return records.map((record) => {
    const stamps = [record, ...(record.toolCalls ?? [])].map((part) => Date.parse(part.timestamp));
    atMs = Math.max(atMs, ...stamps.filter(Number.isFinite));
    return { atMs, record };
  });
}

function otlpOf(capture, source) {
  return capture.paths(/^otlp.*(traces|logs)/).flatMap((path) => {
    const request = decodeOtlpRequest(
      readFileSync(path),
      path.endsWith('.pb') ? 'protobuf' : 'json',
    );
    const parts = source.splitRuns(request);
    const endsMs = parts.flatMap(({ record }) => record.items.map((item) => item.endMs ?? 0));
    return parts.map(({ record }) => ({ atMs: Math.max(...endsMs) + EXPORT_DELAY_MS, record }));
  });
}

function sessionFilesOf(agent, capture) {
  const hasSideFiles = sourceOf(agent, 'session').subagentFiles !== undefined;
  return capture.paths(/^session.*jsonl$/).slice(0, hasSideFiles ? undefined : 1);
}

/** By route: a capture's records, each with the time at which it came. */
export function routesOf(agent, capture) {
  const arrivalsMs = linesOf(capture.paths(/^hooks-arrival/)[0]).map((line) => parseInt(line));
  const [firstMs, lastMs] = [arrivalsMs[0], arrivalsMs.at(-1)];
  const hooks = recordsOf(capture.paths(/^hooks\.jsonl/)[0]);
  const printed = capture.paths(/^stream/).flatMap(recordsOf);
  // A stream with no times is spread over the run, so that it is out of step with the others.
  const spread = (record, index) => ({
    record,
    atMs: firstMs + ((lastMs - firstMs) * (index + 1)) / printed.length,
  });
  const routes = {
    hooks: hooks.map((record, index) => ({ record, atMs: arrivalsMs[index] })),
    stream: printed.some((record) => record.timestamp)
      ? timed(printed, firstMs - 1000)
      : printed.map(spread),
    otlp: otlpOf(capture, sourceOf(agent, 'otlp')),
    session: sessionFilesOf(agent, capture).flatMap((file) => {
      const records = recordsOf(file);
      const startMs = Date.parse(records.find((record) => record.timestamp).timestamp);
      return timed(records, startMs).map((entry) => ({ ...entry, file }));
    }),
  };
  const withSources = Object.entries(routes).map(([route, entries]) => {
    return [route, entries.map((entry) => ({ ...entry, source: sourceOf(agent, route) }))];
  });
  return Object.fromEntries(withSources.filter(([, entries]) => entries.length > 0));
}

/** Feeds the entries to one recorder, in their order, and no sooner than their times. */
export async function recordEntries(entries, epochMs) {
  const clock = new VirtualClock({ epochMs });
  const log = { store: createMemoryStore(), name: 'live' };
  const recorder = await openLiveRecorder({ ...log, codec: jsonCodec, format: 'test', clock });
  const readers = new Map();
  for (const { atMs, source, record, file } of entries) {
    if (atMs > clock.epochMs()) await clock.advance(atMs - clock.epochMs());
    if (file && !readers.has(file)) readers.set(file, recorder.openFile(source, file));
    if (file) readers.get(file)(record, 'new');
    else recorder.record(source, record);
  }
  const openCount = recorder.openSpanCount;
  await recorder.close();
  const summary = await summarise(eventsOf(await openLog({ ...log, codecs: [jsonCodec] })));
  return { ...summary, openCount };
}
