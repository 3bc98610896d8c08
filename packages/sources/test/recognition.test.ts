import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@jest/globals';
import { createLiveInput, sourceOf } from '@tidepet/intake';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf } from '@tidepet/test-support/captures';
import { decodeOtlpRequest, otlpJson } from '../src/index.js';
import { hookSource } from '../src/kit/index.js';
import { read, sources } from './read.js';

const AGENTS = ['claude', 'codex', 'gemini', 'copilot', 'qwen', 'opencode', 'pi'];

function filesOf(agent, pattern) {
  const paths = capturesOf(agent).flatMap((capture) => capture.paths(pattern));
  return paths.map((path) => ({ path, bytes: readFileSync(path) }));
}

function placeOf(name) {
  return `${name.split('-')[0]} ${sources.find((source) => source.name === name)?.route}`;
}

async function formatsOf(event, given = sources) {
  const { summary } = await read([event], { sources: given });
  const names = [summary.format];
  const input = createLiveInput({ sources: given, onRecord: ({ name }) => names.push(name) });
  input.write(Buffer.from(`${JSON.stringify(event)}\n`));
  return names;
}

const CALL = { session_id: 's', hook_event_name: 'PreToolUse', tool_name: 'Bash' };

test("a plugin's agent that copies Claude Code's hooks keeps its own events", async () => {
  const acme = hookSource({
    name: 'acme-hooks',
    recognises: (event) => 'acme_version' in event,
    createEventReader: () => () => true,
  });
  const all = [...sources, acme];
  expect(await formatsOf({ ...CALL, acme_version: 1 }, all)).toEqual(['acme-hooks', 'acme-hooks']);
  expect(await formatsOf(CALL, all)).toEqual(['claude-hooks', 'claude-hooks']);
});

test('an event that Claude Code does not send is not taken for its hook', () => {
  const event = { conversation_id: 'c', hook_event_name: 'beforeShellExecution' };
  expect(sourceOf(sources, event)).toBeUndefined();
});

describeNeeding(['../shared'], 'the files of real agents', () => {
  test.each(AGENTS)("%s's are taken for its own, saved or live", async (agent) => {
    const files = filesOf(agent, /^(?!otlp|session.sqlite).*\.jsonl$/);
    expect(files.length).toBeGreaterThan(0);
    for (const { path, bytes } of files) {
      const route = /^(?:stream|hooks)/.exec(basename(path))?.[0] ?? 'session';
      const { summary } = await read(bytes, { trace: 'all' });
      const places = new Set([placeOf(summary.format)]);
      createLiveInput({ sources, onRecord: ({ name }) => places.add(placeOf(name)) }).write(bytes);
      expect({ path, places: [...places] }).toEqual({ path, places: [`${agent} ${route}`] });
    }
  });

  test("the rows of OpenCode's database are no agent's file", async () => {
    const files = filesOf('opencode', /sqlite/);
    const codes = files.map(({ bytes }) => read(bytes).catch((error) => error.code));
    expect(await Promise.all(codes)).toEqual(Array(3).fill('unknown-format'));
  });

  test.each(AGENTS)("%s's telemetry is of no other agent", (agent) => {
    const parts = filesOf(agent, /^otlp.*(traces|logs)/).flatMap(({ path, bytes }) => {
      return otlpJson.splitRuns(decodeOtlpRequest(bytes, /\.pb$/.test(path) ? 'protobuf' : 'json'));
    });
    const agents = new Set(parts.flatMap((part) => part.agent ?? []));
    expect([...agents]).toEqual(parts.length === 0 ? [] : [agent]);
  });
});
