import type { UsageReport, UsageTotals } from '@tidepet/plugin-api';
import { textOf, tokensOfWholeInput, type Fields } from '../kit/index.js';

/** A `turn_usage` line, which is of one request. It names no model. */
export function replyOf(line: Fields): UsageReport {
  return tokensOfWholeInput({
    input: line.input_tokens,
    output: line.output_tokens,
    cacheRead: line.prompt_cache_hit_tokens,
    cacheWrite: line.prompt_cache_write_tokens,
  });
}

/** The receipt at a run's end. Older releases give no other usage. */
export function totalsOf(receipt: Fields): UsageTotals {
  return { models: [{ ...replyOf(receipt), model: textOf(receipt.model) }] };
}
