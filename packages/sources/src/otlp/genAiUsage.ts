import type { ModelUsage, Tokens } from '@tidepet/plugin-api';
import { amountOf, tokensOfWholeInput } from '../kit/tokens.js';
import type { Fields } from '../kit/values.js';
import { firstIdOf } from './attributes.js';

/** The GenAI conventions' names, old and new, then OpenInference's and those of Vercel's AI SDK. */
const KEYS = {
  input: ['gen_ai.usage.input_tokens', 'gen_ai.usage.prompt_tokens', 'llm.token_count.prompt'],
  output: [
    'gen_ai.usage.output_tokens',
    'gen_ai.usage.completion_tokens',
    'llm.token_count.completion',
  ],
  cacheRead: [
    'gen_ai.usage.cache_read.input_tokens',
    'gen_ai.usage.cache_read_input_tokens',
    'llm.token_count.prompt_details.cache_read',
    'ai.usage.cachedInputTokens',
  ],
  cacheWrite: [
    'gen_ai.usage.cache_write.input_tokens',
    'gen_ai.usage.cache_creation.input_tokens',
    'gen_ai.usage.cache_creation_input_tokens',
    'llm.token_count.prompt_details.cache_write',
    'ai.usage.inputTokenDetails.cacheWriteTokens',
  ],
};
const MODEL_KEYS = ['gen_ai.response.model', 'gen_ai.request.model', 'llm.model_name'];
const PROVIDER_KEYS = ['gen_ai.provider.name', 'gen_ai.system', 'llm.provider'];
const TIER_KEYS = [
  'openai.response.service_tier',
  'gen_ai.openai.response.service_tier',
  'openai.request.service_tier',
  'gen_ai.openai.request.service_tier',
];

export function genAiTokensOf(attributes: Fields): Tokens {
  return tokensOfWholeInput({
    input: firstIdOf(attributes, KEYS.input),
    output: firstIdOf(attributes, KEYS.output),
    cacheRead: firstIdOf(attributes, KEYS.cacheRead),
    cacheWrite: firstIdOf(attributes, KEYS.cacheWrite),
  });
}

/** Undefined for a span that gives no counts. */
export function genAiUsageOf(attributes: Fields): ModelUsage | undefined {
  if (firstIdOf(attributes, [...KEYS.input, ...KEYS.output]) === undefined) return undefined;
  const costUsd = amountOf(attributes['llm.cost.total']);
  return {
    ...genAiTokensOf(attributes),
    model: firstIdOf(attributes, MODEL_KEYS),
    provider: firstIdOf(attributes, PROVIDER_KEYS),
    tier: firstIdOf(attributes, TIER_KEYS),
    costUsd,
  };
}
