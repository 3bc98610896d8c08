import { expect, test } from '@jest/globals';
import { loadCatalogue } from './catalogue.js';
import { PriceList } from './priceList.js';
import { costUsdOf } from './rates.js';

const TOKENS = { inputTokens: 1e5, outputTokens: 1e4, cacheReadTokens: 0, cacheWriteTokens: 0 };
const SEPTEMBER_MS = Date.parse('2026-09-14');
const catalogue = await loadCatalogue();

test.each([
  [{ model: 'claude-opus-5@default' }, 'claude-opus-5', 0.75],
  [{ model: 'claude-opus-5[1m]' }, 'claude-opus-5', 0.75],
  [{ model: 'us.anthropic.claude-sonnet-4-5-20250929-v1:0' }, 'claude-sonnet-4-5', 0.495],
  [{ model: 'eu.anthropic.claude-opus-5[1m]' }, 'claude-opus-5', 0.825],
  [{ model: 'global.anthropic.claude-sonnet-4-5-20250929-v1:0' }, 'claude-sonnet-4-5', 0.45],
  [{ model: 'claude-sonnet-4-5-20250929', provider: 'amazon-bedrock' }, 'claude-sonnet-4-5', 0.495],
  [{ model: 'claude-opus-4-8', tier: 'fast' }, 'claude-opus-4-8', 1.5],
  [{ model: 'claude-opus-4-8', tier: 'standard' }, 'claude-opus-4-8', 0.75],
  [{ model: 'claude-opus-4.8-fast', provider: 'github-copilot' }, 'claude-opus-4-8', 1.5],
  [{ model: 'anthropic/claude-opus-4.8-fast' }, 'claude-opus-4-8', 1.5],
  [{ model: 'anthropic/claude-sonnet-4.5:nitro' }, 'claude-sonnet-4-5', 0.45],
  [{ model: 'gpt-5', tier: 'priority' }, 'gpt-5', 0.45],
  [{ model: 'gpt-5', tier: 'flex', provider: 'my-proxy' }, 'gpt-5', 0.1125],
  [{ model: 'deepseek-r1:8b' }, 'other', 0],
  [{ model: 'qwen/qwen3-coder:free' }, 'qwen3', 0],
  [{ model: 'gpt-oss-120b', provider: 'lmstudio' }, 'other', 0],
  [{ model: 'ollama/llama3.3' }, 'llama3.3', 0],
])('%j is stored as %s, and costs %d', (usage, id, costUsd) => {
  const { model, rates } = new PriceList({}, catalogue).model(usage, SEPTEMBER_MS);
  expect(model).toBe(id);
  expect(costUsdOf(rates, TOKENS)).toBeCloseTo(costUsd, 9);
});

test.each([
  { model: 'qwen3-coder-plus', provider: 'openai' },
  { model: 'qwen3-coder-plus-2025-09-23' },
  { model: 'Qwen/Qwen3-Max' },
  { model: 'qwen3.5-plus' },
  { model: 'qwen3.5-flash-2026-02-23' },
  { model: 'mai-code-1.1-flash', provider: 'github-copilot' },
])('%j has a price from a host', (usage) => {
  const { rates } = new PriceList({}, catalogue).model(usage, SEPTEMBER_MS);
  expect(costUsdOf(rates, TOKENS)).toBeGreaterThan(0);
});

test.each([
  [{ model: 'claude-opus-5-6' }, 'claude-opus-5', 0.75],
  [{ model: 'claude-opus-5-6', tier: 'fast' }, 'claude-opus-5', 1.5],
  [{ model: 'claude-haiku-9' }, 'claude-haiku-5-5', 0.015],
  [{ model: 'gpt-6.3-astra' }, 'gpt-6-astra', 1.5],
  [{ model: 'gpt-6.3-luna' }, 'gpt-6-luna', 0.015],
  [{ model: 'acme:120b-cloud' }, 'claude-fable-5', 1.5],
])('%j has no price, so that of %s is assumed', (usage, from, costUsd) => {
  const prices = new PriceList({}, catalogue);
  const model = prices.model(usage, SEPTEMBER_MS);
  expect(model.rates).toBeUndefined();
  expect(prices.assumed(model).from).toBe(from);
  expect(costUsdOf(prices.assumed(model).rates, TOKENS)).toBeCloseTo(costUsd, 9);
});
