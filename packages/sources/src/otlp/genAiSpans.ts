import type { Outcome } from '@tidepet/core';
import type { ModelUsage, Work } from '@tidepet/plugin-api';
import { kindsByWord } from '../kit/toolTable.js';
import { kindOfWords, workOfKind } from '../kit/toolWork.js';
import { idOf, textOf } from '../kit/values.js';
import { firstIdOf, isFalse } from './attributes.js';
import { callWork } from './calls.js';
import { genAiUsageOf } from './genAiUsage.js';
import type { OtlpSpan } from './items.js';

const TOOL_PREFIX = 'execute_tool ';
const AGENT_KEY = /^(?:gen_ai|llm|ai|agent|tool|traceloop)[._]/;
const OPERATION_KEYS = ['gen_ai.operation.name', 'openinference.span.kind'];
const TOOL_OPERATIONS = new Set(['execute_tool', 'tool_call', 'tool']);
const TOOL_NAME_KEYS = ['gen_ai.tool.name', 'tool.name', 'tool_name', 'ai.toolCall.name'];
const ARGUMENT_KEYS = ['gen_ai.tool.call.arguments', 'input.value', 'ai.toolCall.args'];

/** The GenAI operation that each of the Vercel AI SDK's own stands for. */
const AI_SDK_OPERATIONS: readonly (readonly [RegExp, string])[] = [
  [/^ai\.toolCall$/, 'execute_tool'],
  [/\.do(?:Generate|Stream)$/, 'chat'],
  [/\.do(?:Embed|Rerank)$/, 'retrieval'],
  [/^ai\.(?:generate|stream)(?:Text|Object)$/, 'invoke_workflow'],
];

/** GenAI operations, OpenInference kinds, and the names of Gemini CLI and its forks. */
const KIND_OF_OPERATION = new Map(
  kindsByWord({
    reasoning: 'chat text_completion generate_content llm llm_call',
    memory: `embeddings embedding retrieval retriever reranker search_memory create_memory
      update_memory upsert_memory delete_memory create_memory_store delete_memory_store`,
    agent: 'create_agent invoke_agent agent agent_call',
    orchestration: `invoke_workflow plan chain guardrail evaluator prompt decision
      user_prompt system_prompt schedule_tool_calls`,
  }),
);

/** What a span means, without its attributes. */
export interface SpanMeaning {
  readonly id: string;
  readonly parentId: string;
  readonly work: Work;
  /** It is a container if it turns out to have children. */
  readonly mayGroup: boolean;
  /** The name that a framework gives to the agent, whether that is the main one or not. */
  readonly agentName: string | undefined;
  /** Tells apart agents of one name. Often only the agent's own span has it. */
  readonly agentInstanceId: string | undefined;
  readonly usage: ModelUsage | undefined;
  readonly outcome: Outcome;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
}

function isKnownOperation(operation: string): boolean {
  return TOOL_OPERATIONS.has(operation) || KIND_OF_OPERATION.has(operation);
}

function operationOf(span: OtlpSpan): string {
  const stated = OPERATION_KEYS.flatMap(
    (key) => firstIdOf(span.attributes, [key])?.toLowerCase() ?? [],
  );
  const sdkId = textOf(span.attributes['ai.operationId']) ?? '';
  const sdkOperation = AI_SDK_OPERATIONS.find(([pattern]) => pattern.test(sdkId))?.[1];
  const operation = stated.find(isKnownOperation) ?? sdkOperation ?? stated[0];
  if (operation !== undefined) return operation;
  const isTool = 'gen_ai.tool.name' in span.attributes || span.name.startsWith(TOOL_PREFIX);
  if (isTool) return 'execute_tool';
  return 'gen_ai.request.model' in span.attributes ? 'chat' : '';
}

function plainWorkOf(span: OtlpSpan): Work {
  if (firstIdOf(span.attributes, ['http.request.method', 'http.method', 'rpc.system'])) {
    return { channel: 'network' };
  }
  if (firstIdOf(span.attributes, ['db.system', 'db.system.name'])) return { channel: 'memory' };
  return workOfKind(kindOfWords(span.name) ?? 'other');
}

function workOf(span: OtlpSpan, operation: string): Work {
  const { attributes } = span;
  if (TOOL_OPERATIONS.has(operation)) {
    const name = firstIdOf(attributes, TOOL_NAME_KEYS) ?? span.name.replace(TOOL_PREFIX, '');
    return callWork(undefined, name, ARGUMENT_KEYS.map((key) => attributes[key]).find(Boolean));
  }
  const kind = KIND_OF_OPERATION.get(operation);
  return kind === undefined ? plainWorkOf(span) : workOfKind(kind);
}

/** False for a span that any program might send, such as one for an HTTP request. */
export function isAgentSpan(span: OtlpSpan): boolean {
  return (
    operationOf(span) !== '' || Object.keys(span.attributes).some((key) => AGENT_KEY.test(key))
  );
}

export function meaningOf(span: OtlpSpan): SpanMeaning {
  const { id, parentId, attributes, startMs, endMs } = span;
  const operation = operationOf(span);
  const work = workOf(span, operation);
  const isGrouping = work.channel === 'agent' || work.channel === 'orchestration';
  return {
    id,
    parentId,
    work: { ...work, agentId: textOf(attributes.agent_id) },
    mayGroup: work.toolName === undefined && (isGrouping || !KIND_OF_OPERATION.has(operation)),
    agentName: firstIdOf(attributes, ['gen_ai.agent.name', 'agent.name']),
    agentInstanceId: idOf(attributes['gen_ai.agent.id']),
    usage: genAiUsageOf(attributes),
    outcome: span.hasFailed || isFalse(attributes.success) ? 'failed' : 'ok',
    startMs,
    endMs,
  };
}
