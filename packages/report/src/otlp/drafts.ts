import { failureTimeMs, type EndedSpan, type FactEvent } from '@tidepet/core';
import { isWait, type Tokens } from '@tidepet/plugin-api';
import type { Summary } from '@tidepet/projections';
import { KEYS, MODEL_TOTALS_EVENT } from '@tidepet/sources/internal';
import type { Reply } from './replies.js';

/** One that is null or undefined is left out. */
export type Attributes = Readonly<Record<string, string | number | boolean | null | undefined>>;

export interface EventDraft {
  readonly name: string;
  readonly atMs: number;
  readonly attributes: Attributes;
}

/** A span of the trace, on the log's clock. Its key and its parent's become their ids. */
export interface SpanDraft {
  readonly key: string;
  readonly parentKey: string | undefined;
  readonly name: string;
  readonly isClient?: boolean;
  readonly startMs: number;
  readonly endMs: number;
  readonly attributes: Attributes;
  /** Set if it failed. */
  readonly errorType?: string | undefined;
  readonly events?: readonly EventDraft[];
}

export type Interval = Pick<SpanDraft, 'startMs' | 'endMs'>;

const OPERATION = 'gen_ai.operation.name';
const PROVIDER = 'gen_ai.provider.name';
const PROVIDERS: readonly (readonly [RegExp, string])[] = [
  [/^claude/, 'anthropic'],
  [/^(?:gpt|o\d|codex)/, 'openai'],
  [/^gem(?:ini|ma)/, 'gcp.gen_ai'],
  [/^deepseek/, 'deepseek'],
  [/^mistral/, 'mistral_ai'],
  [/^grok/, 'x_ai'],
];

/** A log does not say who served a model, so this is its maker. */
function providerOf(model = ''): string {
  return PROVIDERS.find(([pattern]) => pattern.test(model))?.[1] ?? 'unknown';
}

function agentKey(agentId: string): string {
  return `agent ${agentId}`;
}

/** By the conventions, the input includes what was cached. */
function usageAttributes(model: string, tokens: Tokens): Attributes {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = tokens;
  return {
    [KEYS.model]: model,
    'gen_ai.usage.input_tokens': inputTokens + cacheReadTokens + cacheWriteTokens,
    'gen_ai.usage.output_tokens': outputTokens,
    'gen_ai.usage.cache_read.input_tokens': cacheReadTokens,
    'gen_ai.usage.cache_creation.input_tokens': cacheWriteTokens,
  };
}

function nameOf(span: EndedSpan): string {
  if (span.isToolCall) return `execute_tool ${span.label}`;
  return isWait(span) ? 'wait' : span.channel;
}

export function workDraft(span: EndedSpan): SpanDraft {
  const { id, agentId, startMs, endMs, isToolCall } = span;
  const call = { [OPERATION]: 'execute_tool', [KEYS.toolName]: span.label };
  const errorType = isToolCall ? 'tool-error' : '_OTHER';
  return {
    key: `work ${id} ${startMs}`,
    parentKey: agentKey(agentId),
    name: nameOf(span),
    startMs,
    endMs,
    errorType: failureTimeMs(span) === undefined ? undefined : errorType,
    attributes: {
      ...(isToolCall && { ...call, 'gen_ai.tool.call.id': id }),
      [KEYS.agentId]: agentId || undefined,
      [KEYS.role]: 'work',
      [KEYS.channel]: span.channel,
      [KEYS.outcome]: span.outcome,
      [KEYS.nameHash]: span.nameHash,
      [KEYS.isWaiting]: span.isWaiting || undefined,
      [KEYS.isContinuation]: span.isContinuation || undefined,
      [KEYS.isContainer]: span.isContainer || undefined,
    },
  };
}

/** A log has the time of a reply, and not that of its request, so this span has no length. */
export function replyDraft({ key, agentId, model, atMs, tokens }: Reply): SpanDraft {
  return {
    key: `reply ${key}`,
    parentKey: agentKey(agentId),
    name: `chat ${model}`,
    isClient: true,
    startMs: atMs,
    endMs: atMs,
    attributes: {
      [OPERATION]: 'chat',
      [PROVIDER]: providerOf(model),
      ...usageAttributes(model, tokens),
      [KEYS.agentId]: agentId || undefined,
      [KEYS.role]: 'reply',
    },
  };
}

function agentAttributes(name: string, { usage }: Summary): Attributes {
  const provider = providerOf(usage?.models[0]);
  return { [OPERATION]: 'invoke_agent', [PROVIDER]: provider, 'gen_ai.agent.name': name };
}

export function subagentDraft(agentId: string, interval: Interval, summary: Summary): SpanDraft {
  const own = { [KEYS.agentId]: agentId, [KEYS.role]: 'subagent' };
  return {
    key: agentKey(agentId),
    parentKey: agentKey(''),
    name: 'invoke_agent subagent',
    ...interval,
    attributes: { ...agentAttributes('subagent', summary), ...own },
  };
}

export function factDraft({ kind, atMs, agentId, data }: FactEvent): EventDraft {
  return { name: kind, atMs, attributes: { ...data, [KEYS.agentId]: agentId } };
}

/** It has no token counts among its attributes, since a backend would add them to the replies'. */
export function rootDraft(
  interval: Interval,
  summary: Summary,
  facts: readonly EventDraft[],
): SpanDraft {
  const { outcome, outcomeReason, usage } = summary;
  const totals = (usage?.byModel ?? []).map((used) => {
    const cost = { [KEYS.costUsd]: used.costUsd, [KEYS.costSource]: used.costSource };
    const attributes = { ...usageAttributes(used.model, used), ...cost };
    return { name: MODEL_TOTALS_EVENT, atMs: interval.endMs, attributes };
  });
  const hasFailed = outcome === 'failed' || outcome === 'stopped';
  return {
    key: agentKey(''),
    parentKey: undefined,
    name: 'invoke_agent main',
    ...interval,
    errorType: hasFailed ? (outcomeReason ?? '_OTHER') : undefined,
    attributes: {
      ...agentAttributes('main', summary),
      [KEYS.role]: 'run',
      [KEYS.outcome]: outcome,
      [KEYS.costUsd]: usage?.costUsd,
      [KEYS.costSource]: usage?.costSource,
    },
    events: [...facts, ...totals],
  };
}
