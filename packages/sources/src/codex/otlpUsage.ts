import type { UsageReport } from '@tidepet/plugin-api';
import { RecentMap, textOf, tokensOfWholeInput } from '../kit/index.js';
import { genAiTokensOf } from '../otlp/genAiUsage.js';
import type { OtlpItem, OtlpLog, OtlpSpan } from '../otlp/items.js';

const THREAD_KEY = 'conversation.id';

/** The log record that ends a response. */
export function replyOfLog({ attributes, endMs, signal }: OtlpLog): UsageReport {
  const tokens = tokensOfWholeInput({
    input: attributes.input_token_count,
    output: attributes.output_token_count,
    cacheRead: attributes.cached_token_count,
    cacheWrite: attributes.cache_write_token_count,
  });
  const id = JSON.stringify([attributes[THREAD_KEY], endMs, tokens]);
  const [model, tier] = [textOf(attributes.model), textOf(attributes.service_tier)];
  return { ...tokens, id, model, tier, signal, atMs: endMs };
}

export function isResponseSpan({ name, attributes }: OtlpItem): boolean {
  return name === 'handle_responses' && 'gen_ai.usage.input_tokens' in attributes;
}

/** A response's span names neither its thread nor its model, so the spans around it must. */
export class SpanUsage {
  /** By thread. */
  readonly #models = new RecentMap<string>();

  /** The items are in the order of their ends, and a request's span ends just after its response's. */
  *read(items: readonly OtlpItem[]): Generator<{ reply: UsageReport; request: OtlpSpan }> {
    const responses: OtlpSpan[] = [];
    for (const span of items.filter((item) => item.signal === 'traces')) {
      for (const { attributes } of span.events) {
        const model = textOf(attributes.model);
        if (model !== undefined) this.#models.set(String(attributes[THREAD_KEY]), model);
      }
      if (isResponseSpan(span)) responses.push(span);
      if (span.name !== 'codex.sampling') continue;
      for (const response of responses.splice(0)) yield this.#pair(response, span);
    }
    for (const response of responses) yield this.#pair(response, response);
  }

  #pair(response: OtlpSpan, request: OtlpSpan): { reply: UsageReport; request: OtlpSpan } {
    const { id, attributes, endMs, signal } = response;
    const model = this.#models.get(String(request.attributes[THREAD_KEY]));
    return { reply: { ...genAiTokensOf(attributes), id, model, signal, atMs: endMs }, request };
  }
}
