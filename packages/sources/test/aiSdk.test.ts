import { expect, test } from '@jest/globals';
import { context } from '@opentelemetry/api';
import { JsonTraceSerializer } from '@opentelemetry/otlp-transformer';
import {
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-node';
import { generateText, jsonSchema, simulateReadableStream, stepCountIs, streamText } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { otlpJson } from '../src/index.js';
import { live } from './live.js';
import { read } from './read.js';

const usage = {
  inputTokens: { total: 100, noCache: 60, cacheRead: 30, cacheWrite: 10 },
  outputTokens: { total: 5 },
};
const inputSchema = jsonSchema({ type: 'object' });
const tools = {
  lookUp: { inputSchema, execute: async () => 'private' },
  migrate: { inputSchema, execute: () => Promise.reject(new Error('private')) },
  deploy: { inputSchema, execute: async () => 'private' },
};

/** It calls each tool in turn, and then ends for the given reason. */
function scriptedModel(lastReason) {
  const names = Object.keys(tools);
  function nextReply() {
    const toolName = names.shift();
    const call = { type: 'tool-call', toolCallId: toolName, toolName, input: '{"a":"private"}' };
    const finishReason = { unified: toolName ? 'tool-calls' : lastReason };
    return { content: toolName ? [call] : [], finishReason, usage, warnings: [] };
  }
  async function doStream() {
    const { content, finishReason } = nextReply();
    const chunks = [...content, { type: 'finish', finishReason, usage }];
    return { stream: simulateReadableStream({ chunks }) };
  }
  return new MockLanguageModelV3({ doGenerate: async () => nextReply(), doStream });
}

/** One request for each span that the real SDK makes, in the order of their ends. */
async function requestsOf(call, stepsPerCall, lastReason = 'stop') {
  const exporter = new InMemorySpanExporter();
  const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] });
  provider.register();
  const tracer = provider.getTracer('ai');
  const telemetry = { isEnabled: true, tracer, metadata: { sessionId: 'private' } };
  const model = scriptedModel(lastReason);
  const messages = [{ role: 'user', content: 'private' }];
  for (let step = 0; step < 4; step += stepsPerCall) {
    const stopWhen = stepCountIs(stepsPerCall);
    const options = { model, tools, messages, stopWhen, experimental_telemetry: telemetry };
    const result = await call(options);
    await result.consumeStream?.();
    messages.push(...(await result.response).messages);
  }
  await provider.forceFlush();
  context.disable();
  return exporter.getFinishedSpans().map((span) => {
    return JSON.parse(Buffer.from(JsonTraceSerializer.serializeRequest([span])).toString());
  });
}

const SCRIPT = {
  toolCalls: 3,
  failedToolCalls: 1,
  turns: 1,
  outcome: 'succeeded',
  usage: { inputTokens: 240, cacheReadTokens: 120, cacheWriteTokens: 40, outputTokens: 20 },
};

test.each([
  ['generateText', 4, generateText],
  ['generateText', 1, generateText],
  ['streamText', 4, streamText],
  ['streamText', 1, streamText],
])('%s with %i steps a call is one run, in a file and live', async (_, steps, call) => {
  const requests = await requestsOf(call, steps);
  const runIds = requests.flatMap(otlpJson.splitRuns).map(({ runId }) => runId);
  expect(new Set(runIds).size).toBe(1);

  const { summary, events } = await read(requests);
  expect(summary).toMatchObject(SCRIPT);
  expect(JSON.stringify(events)).not.toMatch(/private|deploy/);

  const pet = await live(Date.now());
  for (const request of requests) await pet.send(request);
  expect(await pet.close()).toMatchObject(SCRIPT);
});

test.each([
  ['length', 'failed'],
  ['error', 'failed'],
  ['content-filter', 'unknown'],
])('a last reply that ends with %s is no success', async (reason, outcome) => {
  const { summary } = await read(await requestsOf(generateText, 4, reason));
  expect(summary.outcome).toBe(outcome);
});
