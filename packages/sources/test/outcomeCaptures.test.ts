import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { createMemoryStore, openLog } from '@tidepet/log';
import { eventsOf, openRecorder, summarise, VirtualClock } from '@tidepet/runtime';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf } from '@tidepet/test-support/captures';
import { decodeOtlpRequest, otlpJson } from '../src/index.js';
import { read } from './read.js';
import { readFile } from './readFile.js';

const SCRIPTS = {
  a: { outcome: 'succeeded', turns: 1, retries: 1, compactions: 0 },
  resume: { outcome: 'succeeded', turns: 2, retries: 0, compactions: 0 },
  tui: { outcome: 'succeeded', turns: 4, retries: 0, compactions: 1 },
  fatal: { outcome: 'failed', outcomeReason: 'api-error', turns: 1, retries: 0, compactions: 0 },
  kill: { outcome: 'interrupted', turns: 1, retries: 0, compactions: 0 },
};

/** What a route cannot show: a count, or how a scenario ends. */
const GAPS = {
  claude: { stream: [], hooks: ['retries'], session: [], otlp: [] },
  codex: {
    stream: ['retries', 'compactions', 'kill'],
    hooks: ['retries', 'fatal'],
    session: ['retries'],
    otlp: ['compactions'],
  },
  gemini: {
    stream: ['retries', 'compactions', 'kill'],
    hooks: ['retries', 'compactions', 'fatal'],
    session: ['retries', 'fatal', 'kill'],
    otlp: ['kill'],
  },
};

function expected(agent, route, scenario) {
  const gaps = GAPS[agent][route];
  return {
    ...SCRIPTS[scenario.replace('-direct', '')],
    ...(gaps.includes('retries') && { retries: null }),
    ...(gaps.includes('compactions') && { compactions: null }),
    ...(gaps.includes(scenario) && { outcome: 'unknown', outcomeReason: 'no-last-word' }),
  };
}

function linesOf(paths) {
  const lines = paths.flatMap((path) => readFileSync(path, 'utf8').split('\n'));
  return lines.filter((line) => line.startsWith('{')).map((line) => JSON.parse(line));
}

function requestOf(path) {
  return decodeOtlpRequest(readFileSync(path), path.endsWith('.json') ? 'json' : 'protobuf');
}

/** As the daemon is sent them, a request at a time. */
async function recordOtlp(paths) {
  const clock = new VirtualClock({ epochMs: Date.UTC(2027, 0, 1) });
  const log = { store: createMemoryStore(), name: 'live' };
  const recorder = await openRecorder({ ...log, codec: jsonCodec, format: 'test', clock });
  for (const { record } of paths.map(requestOf).flatMap(otlpJson.splitRuns)) {
    recorder.record(otlpJson, record);
  }
  await recorder.close();
  return summarise(eventsOf(await openLog({ ...log, codecs: [jsonCodec] })));
}

const readLines = async (paths) => (await read(linesOf(paths))).summary;
const ROUTES = [
  ['stream', /^stream/, readLines],
  ['hooks', /^hooks\.jsonl/, readLines],
  ['otlp', /^otlp.*(?:logs|traces)\./, recordOtlp],
  // The setting that `--print-env` gives Codex turns on its logs alone.
  ['otlp', /^otlp.*logs\./, recordOtlp, 'codex'],
  [
    'session',
    /^session.*\/(?:session-[^/]*|rollout-[^/]*|[^/]*PROJ\/[^/]*)\.jsonl$/,
    async ([path]) => (await readFile(path)).summary,
  ],
];

describeNeeding(['../shared'], 'real runs', () => {
  test.each(Object.keys(GAPS))('each route of %s tells how the run went', async (agent) => {
    const found = {};
    const wanted = {};
    for (const { scenario, paths } of capturesOf(agent)) {
      for (const [route, pattern, summaryOf, only = agent] of ROUTES) {
        const files = paths(pattern);
        if (files.length === 0 || only !== agent) continue;
        const summary = await summaryOf(files);
        found[`${scenario} ${pattern}`] = summary;
        wanted[`${scenario} ${pattern}`] = expected(agent, route, scenario);
        const partsMs = Object.values(summary.wallMs ?? {});
        const sumMs = partsMs.length === 0 ? null : partsMs.reduce((sum, partMs) => sum + partMs);
        expect(sumMs).toBe(summary.durationMs);
      }
    }
    expect(Object.keys(found).length).toBeGreaterThan(12);
    expect(found).toMatchObject(wanted);
  });
});
