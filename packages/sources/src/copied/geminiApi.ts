// Gemini CLI's calls and token counts, which Qwen Code inherited as a fork of it.
import type { Tokens, UsageReport, Work } from '@tidepet/plugin-api';
import { amountOf, fieldsOf, textOf, tokensOfWholeInput, toolWork } from '../kit/index.js';
import type { OtlpLog } from '../otlp/items.js';

/** The model words these notes anew each time, which would hide a repeat. */
const NO_NOTES = { description: undefined, instruction: undefined };

export function geminiCall(id: string | undefined, name: unknown, args: unknown): Work {
  const hasNotes = name === 'run_shell_command' || name === 'replace';
  return toolWork(id, name, hasNotes ? { ...fieldsOf(args), ...NO_NOTES } : args);
}

/**
 * Thinking is paid for as output, and some routes show it only in the total. `toolInput` is what the
 * model's own tools gave it, which the input leaves out.
 */
export function geminiTokensOf(
  promptInput: unknown,
  output: unknown,
  cacheRead: unknown,
  total: unknown,
  toolInput?: unknown,
): Tokens {
  const input = (amountOf(promptInput) ?? NaN) + (amountOf(toolInput) ?? 0);
  const beyondInput = (amountOf(total) ?? 0) - (amountOf(input) ?? Infinity);
  return tokensOfWholeInput({
    input,
    cacheRead,
    output: Math.max(amountOf(output) ?? 0, beyondInput),
  });
}

/** An `api_response` log record. */
export function replyOfLog({ attributes, endMs }: OtlpLog): UsageReport {
  const tokens = geminiTokensOf(
    attributes.input_token_count,
    attributes.output_token_count,
    attributes.cached_content_token_count,
    attributes.total_token_count,
    attributes.tool_token_count,
  );
  return { ...tokens, model: textOf(attributes.model), atMs: endMs };
}
