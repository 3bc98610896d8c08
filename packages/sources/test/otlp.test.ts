import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-node';
import { context, trace } from '@opentelemetry/api';
import { ROOT, temporaryDirectory } from '@tidepet/test-support';
import { decodeOtlpRequest, dropInvalidOtlpItems, otlpJson } from '../src/index.js';
import { read } from './read.js';

const ORIGIN_MS = Date.UTC(2026, 0, 1);

function span(id, parent, [from, to], attributes = {}, extra = {}) {
  return {
    traceId: 'ab'.repeat(16),
    spanId: id.repeat(16),
    parentSpanId: parent.repeat(16),
    startTimeUnixNano: `${ORIGIN_MS + from * 1000}000000`,
    endTimeUnixNano: `${ORIGIN_MS + to * 1000}000000`,
    attributes: Object.entries(attributes).map(([key, value]) => {
      return { key, value: { [typeof value === 'boolean' ? 'boolValue' : 'stringValue']: value } };
    }),
    ...extra,
  };
}
const request = (...spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
const operation = (name, more = {}) => ({ 'gen_ai.operation.name': name, ...more });

test('agents that only group work are not work, and the outermost is the main one', async () => {
  const agent = (name) => operation('invoke_agent', { 'gen_ai.agent.name': name });
  const { summary } = await read([
    request(span('3', '2', [2, 5], operation('chat'))),
    request(span('4', '1', [6, 7], { 'openinference.span.kind': 'RETRIEVER' })),
    request(span('2', '1', [1, 6], agent('helper')), span('1', '', [0, 9], agent('lead'))),
  ]);
  expect(summary).toMatchObject({ durationMs: 9000, agents: 2, toolCalls: 0 });
  expect(summary.activeMs).toMatchObject({ reasoning: 3000, memory: 1000, agent: 0 });
});

test('an agent is one, whether its spans give its id or only its name', async () => {
  const named = { 'gen_ai.agent.name': 'lead' };
  const root = span(
    '1',
    '',
    [0, 9],
    operation('invoke_agent', { ...named, 'gen_ai.agent.id': 'x' }),
  );
  const chat = span('2', '1', [1, 2], operation('chat', named));
  const call = span('3', '1', [2, 3], operation('execute_tool'));
  const { summary } = await read([request(root, chat, call)]);
  expect(summary).toMatchObject({ agents: 1, subagents: [] });
});

test('an agent that only delegates is still counted', async () => {
  const agent = (name) => operation('invoke_agent', { 'gen_ai.agent.name': name });
  const agents = [span('1', '', [0, 9], agent('lead')), span('2', '1', [1, 6], agent('helper'))];
  const { summary } = await read([request(...agents, span('3', '2', [2, 5], operation('chat')))]);
  expect(summary).toMatchObject({ agents: 2, subagents: [{ durationMs: 5000 }] });
});

test('a tool span is known by either convention, or by its name alone', async () => {
  const both = span('1', '', [0, 1], operation('own', { 'openinference.span.kind': 'TOOL' }));
  const bare = span('2', '', [1, 2], {}, { name: 'execute_tool lookup' });
  expect((await read([request(both, bare)])).summary.toolCalls).toBe(2);
});

test('a failure counts once, whether or not a child shares it', async () => {
  const failed = { status: { code: 2 } };
  const root = span('1', '', [0, 3], operation('invoke_workflow'), failed);
  for (const extra of [failed, {}]) {
    const child = span('2', '1', [1, 2], operation('chat'), extra);
    expect((await read([request(child, root)])).summary.errors).toBe(1);
  }
});

test.each([
  ['metrics', { resourceMetrics: [{ scopeMetrics: [{ metrics: [{ name: 'tokens' }] }] }] }],
  ["an unknown agent's logs", { resourceLogs: [{ scopeLogs: [{ logRecords: [{}] }] }] }],
  ["Codex's internal spans", request(span('1', '', [0, 1], {}, { name: 'codex.startup' }))],
])('a file of only %s is refused, and is no empty run', async (_, record) => {
  const refusal = { code: 'unknown-format', check: expect.stringContaining("no agent's work") };
  await expect(read([record])).rejects.toMatchObject(refusal);
});

test('structured arguments tell calls apart', async () => {
  const callWith = (path, index) => {
    const call = span(String(index + 1), '', [index, index + 1], operation('execute_tool'));
    const values = [{ key: 'paths', value: { arrayValue: { values: [{ stringValue: path }] } } }];
    const value = { kvlistValue: { values } };
    return {
      ...call,
      attributes: [...call.attributes, { key: 'gen_ai.tool.call.arguments', value }],
    };
  };
  const loopsOf = async (paths) =>
    (await read([request(...paths.map(callWith))])).summary.loopCount;
  expect([await loopsOf([...'aaaa']), await loopsOf([...'abcd'])]).toEqual([1, 0]);
});

test('the generated protobuf code is that of the schema', () => {
  const folder = temporaryDirectory();
  execFileSync(process.execPath, [join(ROOT, 'packages/sources/scripts/generate.js'), folder]);
  const codeIn = (path) => readFileSync(join(path, 'schema.js'), 'utf8');
  expect(codeIn(folder)).toBe(codeIn(join(ROOT, 'packages/sources/src/otlp/generated')));
});

test("Claude Code's three spans for a call make one call and its wait", async () => {
  const named = (name) => ({ name: `claude_code.${name}` });
  const { summary } = await read([
    request(span('1', '', [0, 5], { tool_name: 'Bash' }, named('tool'))),
    request(span('2', '1', [0, 4], {}, named('tool.blocked_on_user'))),
    request(span('3', '1', [4, 5], { success: false }, named('tool.execution'))),
  ]);
  expect(summary).toMatchObject({ toolCalls: 1, failedToolCalls: 1, errors: 1, waitingMs: 4000 });
});

test('saved forms that break the rules, and repeats, give the same log', async () => {
  const clean = span('a', '', [0, 1], operation('execute_tool'), { status: { code: 2 } });
  const base64 = (hex) => Buffer.from(hex, 'hex').toString('base64');
  const loose = {
    ...clean,
    traceId: base64(clean.traceId),
    spanId: clean.spanId.toUpperCase(),
    endTimeUnixNano: Number(clean.endTimeUnixNano),
    status: { code: 'STATUS_CODE_ERROR' },
  };
  const tempo = { batches: [{ instrumentationLibrarySpans: [{ spans: [loose] }] }] };
  expect((await read([tempo, request(clean)])).events).toEqual(
    (await read([request(clean)])).events,
  );
});

test("a run is the agent's own, else the trace", () => {
  const own = span('1', '', [0, 1], { 'session.id': 'mine' });
  const other = span('2', '', [0, 1], {}, { traceId: 'cd'.repeat(16) });
  const runs = otlpJson.splitRuns(request(span('3', '1', [0, 1]), own, other));
  expect(runs.map((run) => run.runId)).toEqual(['mine', other.traceId]);
});

describe("what OpenTelemetry's own exporters send", () => {
  async function exported(Exporter) {
    let body;
    const server = createServer(async (incoming, response) => {
      body = await buffer(incoming);
      response.setHeader('Connection', 'close').end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address()['port']}/v1/traces`;
    const spanProcessors = [new BatchSpanProcessor(new Exporter({ url }))];
    const provider = new BasicTracerProvider({ spanProcessors });
    const tracer = provider.getTracer('test');
    const root = tracer.startSpan('run', { startTime: new Date(ORIGIN_MS) });
    const attributes = operation('execute_tool', {
      'gen_ai.tool.name': 'Bash',
      a: [1],
      b: 0.5,
      c: -1,
    });
    const options = { startTime: new Date(ORIGIN_MS + 1001), attributes };
    const call = tracer.startSpan('call', options, trace.setSpan(context.active(), root));
    call.addEvent('event').setStatus({ code: 2, message: 'no' });
    call.end(new Date(ORIGIN_MS + 2003));
    root.end(new Date(ORIGIN_MS + 3000));
    await provider.shutdown();
    server.close();
    return body;
  }

  let protobuf;
  beforeAll(async () => void (protobuf = await exported(ProtobufExporter)));

  test('reads the same in protobuf, in JSON and after a length', async () => {
    const { summary } = await read(await exported(JsonExporter));
    expect(summary).toMatchObject({ failedToolCalls: 1, activeMs: { code: 1002, other: 0 } });
    const length = Buffer.alloc(4);
    length.writeUInt32BE(protobuf.length);
    for (const bytes of [protobuf, Buffer.concat([length, protobuf, length, protobuf])]) {
      expect((await read(bytes)).summary).toEqual({ ...summary, format: 'otlp-protobuf' });
    }
  });

  test('loses only the span that is damaged', () => {
    const damaged = Buffer.from(protobuf);
    // The name of the span `call` now claims more bytes than the span has.
    damaged.set([0xff, 0x7f], damaged.indexOf('\x04call'));
    const decoded = decodeOtlpRequest(damaged, 'protobuf');
    const { request, partialSuccess } = dropInvalidOtlpItems(decoded, 'traces', 'protobuf');
    expect(otlpJson.splitRuns(request)).toHaveLength(1);
    expect(Buffer.from(partialSuccess).toString()).toBe('\n\x16\x08\x01\x12\x12A span is damaged.');
  });

  test('is refused when it is cut short', async () => {
    await expect(read(protobuf.subarray(0, -9))).rejects.toMatchObject({ code: 'invalid-otlp' });
  });
});
