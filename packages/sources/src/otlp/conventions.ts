import type { Outcome } from '@tidepet/core';
import type { Work } from '@tidepet/runtime';
import { idOf, textOf } from '../shared/values.js';
import { kindsByWord } from '../tools/toolTable.js';
import { kindOfWords, toolWork, workOfKind } from '../tools/toolWork.js';
import type { OtlpSpan } from './spans.js';

const CLAUDE_PREFIX = 'claude_code.';
const TOOL_PREFIX = 'execute_tool ';
const OPERATION_KEYS = ['gen_ai.operation.name', 'openinference.span.kind'];
const TOOL_OPERATIONS = new Set(['execute_tool', 'tool_call', 'tool']);
const TOOL_NAME_KEYS = ['gen_ai.tool.name', 'tool.name', 'tool_name'];
const ARGUMENT_KEYS = ['gen_ai.tool.call.arguments', 'input.value', 'full_command', 'file_path'];

/** GenAI operations, OpenInference kinds, and the names of Claude Code and Gemini CLI. */
const KIND_OF_OPERATION = new Map(
  kindsByWord({
    reasoning: 'chat text_completion generate_content llm llm_call llm_request',
    memory: `embeddings embedding retrieval retriever reranker search_memory create_memory
      update_memory upsert_memory delete_memory create_memory_store delete_memory_store`,
    agent: 'create_agent invoke_agent agent agent_call',
    orchestration: `invoke_workflow plan chain guardrail evaluator prompt decision interaction
      user_prompt system_prompt schedule_tool_calls`,
    waiting: 'tool.blocked_on_user',
  }),
);

/** What a span means, without its attributes. */
export interface SpanMeaning {
  readonly id: string;
  readonly parentId: string;
  /** Left out for a span that only adds to its parent. */
  readonly work: Work | undefined;
  /** It is a container if it turns out to have children. */
  readonly mayGroup: boolean;
  /** The name that a framework gives to the agent, whether that is the main one or not. */
  readonly agentName: string | undefined;
  /** Tells apart agents of one name. Often only the agent's own span has it. */
  readonly agentInstanceId: string | undefined;
  readonly outcome: Outcome;
  readonly parentOutcome: Outcome | undefined;
  readonly startMs: number | undefined;
  readonly endMs: number | undefined;
}

function firstOf({ attributes }: OtlpSpan, keys: readonly string[]): string | undefined {
  return keys.map((key) => idOf(attributes.get(key))).find(Boolean);
}

function isKnownOperation(operation: string): boolean {
  return TOOL_OPERATIONS.has(operation) || KIND_OF_OPERATION.has(operation);
}

function operationOf(span: OtlpSpan): string {
  if (span.name.startsWith(CLAUDE_PREFIX)) return span.name.slice(CLAUDE_PREFIX.length);
  const stated = OPERATION_KEYS.flatMap((key) => firstOf(span, [key])?.toLowerCase() ?? []);
  const operation = stated.find(isKnownOperation) ?? stated[0];
  if (operation !== undefined) return operation;
  const isTool = span.attributes.has('gen_ai.tool.name') || span.name.startsWith(TOOL_PREFIX);
  if (isTool) return 'execute_tool';
  return span.attributes.has('gen_ai.request.model') ? 'chat' : '';
}

function plainWorkOf(span: OtlpSpan): Work {
  if (firstOf(span, ['http.request.method', 'http.method', 'rpc.system'])) {
    return { channel: 'network' };
  }
  if (firstOf(span, ['db.system', 'db.system.name'])) return { channel: 'memory' };
  return workOfKind(kindOfWords(span.name) ?? 'other');
}

function workOf(span: OtlpSpan, operation: string): Work | undefined {
  if (operation === 'tool.execution') return undefined;
  if (TOOL_OPERATIONS.has(operation)) {
    const name = firstOf(span, TOOL_NAME_KEYS) ?? span.name.replace(TOOL_PREFIX, '');
    const details = firstOf(span, ARGUMENT_KEYS);
    // Without its arguments, a repeated call is no evidence of a loop.
    return { ...toolWork(undefined, name, details), isContinuation: details === undefined };
  }
  const kind = KIND_OF_OPERATION.get(operation);
  return kind === undefined ? plainWorkOf(span) : workOfKind(kind);
}

export function meaningOf(span: OtlpSpan): SpanMeaning {
  const { traceId, attributes, startMs, endMs } = span;
  const operation = operationOf(span);
  const work = workOf(span, operation);
  const success = attributes.get('success');
  const hasFailed = span.hasFailed || success === false || success === 'false';
  const isRefusal = operation === 'tool.blocked_on_user' && attributes.get('decision') === 'reject';
  const failure = work === undefined && hasFailed ? 'failed' : undefined;
  const isGrouping = work?.channel === 'agent' || work?.channel === 'orchestration';
  return {
    id: `${traceId} ${span.spanId}`,
    parentId: `${traceId} ${span.parentId}`,
    work: work && { ...work, agentId: textOf(attributes.get('agent_id')) },
    mayGroup: work?.toolName === undefined && (isGrouping || !KIND_OF_OPERATION.has(operation)),
    agentName: firstOf(span, ['gen_ai.agent.name', 'agent.name']),
    agentInstanceId: firstOf(span, ['gen_ai.agent.id']),
    outcome: hasFailed ? 'failed' : 'ok',
    parentOutcome: isRefusal ? 'declined' : failure,
    startMs,
    endMs,
  };
}
