import type { Tokens, WorkSink } from '@tidepet/plugin-api';
import { fieldsOf, textOf, tokensOfWholeInput, type Fields } from '../kit/index.js';

type UsageReader = (event: Fields, agentId: string, atMs: number | undefined) => void;

function tokensOf(usage: Fields): Tokens {
  return tokensOfWholeInput({
    input: usage.inputTokens,
    output: usage.outputTokens,
    cacheRead: usage.cacheReadTokens,
    cacheWrite: usage.cacheWriteTokens,
  });
}

/**
 * Returns what reads a session file's tokens. Older releases save only the totals of each run.
 * The `cost` beside them counts premium requests, and not dollars.
 */
export function eventUsage(sink: WorkSink): UsageReader {
  let hasReplies = false;
  return (event, agentId, atMs) => {
    const data = fieldsOf(event.data);
    if (event.type === 'session.usage_record') {
      hasReplies = true;
      const usage = fieldsOf(data.usage);
      const reply = { id: textOf(event.id), model: textOf(usage.model), agentId, atMs };
      sink.usage?.({ ...tokensOf(usage), ...reply });
    } else if (event.type === 'session.shutdown' && !hasReplies) {
      const models = Object.entries(fieldsOf(data.modelMetrics)).map(([model, metrics]) => {
        return { ...tokensOf(fieldsOf(fieldsOf(metrics).usage)), model };
      });
      if (models.length > 0) sink.usageTotals?.({ models, atMs });
    }
  };
}
