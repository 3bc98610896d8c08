import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeNeeding, sharedPath } from '@tidepet/test-support';
import { capturesOf } from '@tidepet/test-support/captures';
import { decodeOtlpRequest, otlpJson } from '../src/index.js';
import { live } from './live.js';
import { read, sources } from './read.js';
import { readFile } from './readFile.js';

const AGENTS = ['claude', 'codex', 'gemini'];
const SESSIONS = { claude: 'claude-transcript', codex: 'codex-rollout', gemini: 'gemini-session' };
const STREAM = /^stream2?\.jsonl/;
const SESSION = /^session\/.*\.jsonl$/;
const OTLP = /^otlp\/\d+-(?:traces|logs)/;

function tokens({ input, output, cacheRead, cacheWrite }) {
  return {
    inputTokens: input,
    outputTokens: output,
    cacheReadTokens: cacheRead,
    cacheWriteTokens: cacheWrite,
  };
}

/** Where a file lacks some of the script's requests, these are the sums of those that it has. */
const CARRIED = {
  // The requests that compress a chat are not saved.
  'gemini tui session': tokens({ input: 621, output: 141, cacheRead: 6210, cacheWrite: 0 }),
  // The second reply is not in the rollout, nor in the rollout's own total.
  'codex tui session': tokens({ input: 533, output: 125, cacheRead: 5190, cacheWrite: 269 }),
  // The spans of three requests are not among the bodies.
  'opencode a traces': tokens({ input: 954, output: 230, cacheRead: 9470, cacheWrite: 497 }),
};

const textOf = (capture, name) =>
  capture
    .paths(name)
    .map((path) => readFileSync(path))
    .join('');
const linesOf = (capture, name) =>
  textOf(capture, name)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const requestsOf = (capture, name) =>
  capture
    .paths(name)
    .map((path) =>
      decodeOtlpRequest(readFileSync(path), path.endsWith('.pb') ? 'protobuf' : 'json'),
    );
/** A subagent's file has a longer path or, for Codex, a later one. */
const sessionFiles = (capture) =>
  capture.paths(SESSION).sort((left, right) => left.length - right.length);

describeNeeding(['../shared'], 'the tokens of real runs', () => {
  test.each(AGENTS)("%s's stream gives all that it carries", async (agent) => {
    for (const capture of capturesOf(agent).filter((one) => one.paths(STREAM).length > 0)) {
      const { scenario, truth } = capture;
      const { usage, notes } = (await read(textOf(capture, STREAM))).summary;
      const hasTotals = scenario !== 'kill' && `${agent} ${scenario}` !== 'codex fatal';
      const expected = tokens(agent === 'codex' ? truth.tokens.main : truth.tokens.all);
      if (hasTotals) expect({ scenario, ...usage }).toMatchObject({ scenario, ...expected });
      else if (agent === 'claude') expect(usage).toMatchObject({ ...expected, outputTokens: 2 });
      else expect(usage).toBeNull();
      expect(/too low|not show tokens/.test(notes.join())).toBe(!hasTotals);
      const isPartial = agent === 'claude' && usage.bySubagent.length > 0;
      expect(notes.join().includes("part of each subagent's output")).toBe(isPartial);
    }
  });

  test("a resumed run's stream gives its own tokens and cost", async () => {
    const capture = capturesOf('claude').find(({ scenario }) => scenario === 'resume');
    const { usage } = (await read(textOf(capture, /^stream2/))).summary;
    expect(usage).toMatchObject({ inputTokens: 209, outputTokens: 49, costUsd: 0.002779 });
  });

  test.each(AGENTS)("%s's session gives them, by subagent too", async (agent) => {
    for (const capture of capturesOf(agent)) {
      const { scenario, truth } = capture;
      const { usage } = (await readFile(sessionFiles(capture)[0])).summary;
      const saved = { ...tokens(truth.tokens.all), ...CARRIED[`${agent} ${scenario} session`] };
      const bySubagent = truth.subagents > 0 ? [tokens(truth.tokens.subagents)] : [];
      expect({ scenario, ...usage }).toMatchObject({ scenario, ...saved, bySubagent });
      if (agent !== 'claude') continue;
      const { totalCostUSD } = linesOf(capture, SESSION).findLast(
        ({ type }) => type === 'cost-state',
      );
      expect(usage).toMatchObject({
        costUsd: expect.closeTo(totalCostUSD, 9),
        costSource: 'reported',
      });
    }
  });

  test("Gemini CLI's hooks give them, and those of the others give null", async () => {
    for (const agent of AGENTS) {
      for (const capture of capturesOf(agent)) {
        const { usage } = (await read(textOf(capture, /^hooks\.jsonl/))).summary;
        const { main, all } = capture.truth.tokens;
        if (agent !== 'gemini') expect(usage).toBeNull();
        else expect(usage).toMatchObject(tokens(capture.scenario === 'tui' ? main : all));
      }
    }
  });

  test.each([
    ['claude', 'traces'],
    ['claude', 'logs'],
    ['codex', 'traces'],
    ['codex', 'logs'],
    ['gemini', 'logs'],
    ['copilot', 'traces'],
    ['opencode', 'traces'],
    ['qwen', 'traces'],
  ])("%s's OTLP %s give them", async (agent, signal) => {
    const name = new RegExp(`^otlp/\\d+-${signal}`);
    const captures = capturesOf(agent).filter((one) => one.paths(name).length > 0);
    expect(captures.length).toBeGreaterThan(0);
    for (const capture of captures) {
      const { scenario, truth } = capture;
      const { usage } = (await read(requestsOf(capture, name), { trace: 'all' })).summary;
      const carried = CARRIED[`${agent} ${scenario} ${signal}`] ?? tokens(truth.tokens.all);
      expect({ scenario, ...usage }).toMatchObject({ scenario, ...carried });
      expect(usage.models).not.toContain('other');
    }
  });

  test.each(AGENTS)("%s's routes together count each token once, in any order", async (agent) => {
    const session = sources.find(({ name }) => name === SESSIONS[agent]);
    for (const capture of capturesOf(agent).filter(({ scenario }) =>
      /^(?:a|resume)$/.test(scenario),
    )) {
      const send = (run, name) => run.input.write(Buffer.from(textOf(capture, name)));
      const parts = requestsOf(capture, OTLP).flatMap(otlpJson.splitRuns);
      const saved = sessionFiles(capture).flatMap((path) =>
        readFileSync(path, 'utf8').trim().split('\n'),
      );
      const routes = [
        (run) => send(run, STREAM),
        (run) => send(run, /^hooks\.jsonl/),
        (run) => saved.forEach((line) => run.recorder.record(session, JSON.parse(line))),
        (run) => parts.forEach(({ record }) => run.recorder.record(otlpJson, record)),
      ];
      for (const order of ['0123', '3210', '2031', '1302']) {
        const run = await live(Date.UTC(2026, 11, 25, 18));
        for (const index of order) routes[index](run);
        const { usage } = await run.close();
        const { scenario, truth } = capture;
        const bySubagent = truth.subagents > 0 ? [tokens(truth.tokens.subagents)] : [];
        const expected = { scenario, order, ...tokens(truth.tokens.all), bySubagent };
        expect({ scenario, order, ...usage }).toMatchObject(expected);
        const alone = (await readFile(sessionFiles(capture)[0])).summary.usage;
        expect([order, usage.models, usage.costUsd]).toEqual([order, alone.models, alone.costUsd]);
      }
    }
  });

  /** The figures are those of ccusage 20.0.24, offline. */
  test.each([
    ['64f42b5c-9da1-4e5f-9ec1-aae47ca0f4c8', [1233, 2301, 218_536, 83_206], 0.4295257],
    ['questions-and-errors', [146, 2359, 1_572_307, 46_447], 1.3103285],
  ])('the transcript %s agrees with ccusage', async (name, counts, costUsd) => {
    const [input, output, cacheRead, cacheWrite] = counts;
    const { usage } = (await readFile(sharedPath(`samples/claude-transcript/${name}.jsonl`)))
      .summary;
    const expected = tokens({ input, output, cacheRead, cacheWrite });
    expect(usage).toMatchObject({ ...expected, costUsd, costSource: 'estimated' });
  });

  test('a span of OpenInference gives them', async () => {
    const { usage } = (await readFile(sharedPath('samples/otlp-json/openinference-rag.json')))
      .summary;
    expect(usage).toMatchObject({ inputTokens: 629, outputTokens: 19, models: ['gpt-3.5-turbo'] });
  });
});
