import type { ModelUsage, WorkSink } from '@tidepet/plugin-api';
import { amountOf, fieldsOf, textOf, type Fields } from '../kit/index.js';

/**
 * Older releases save a run's tokens when it shuts down. Until then, and for good if it is killed,
 * there is only the output that each message gives.
 */
export class MessageUsage {
  readonly #sink: WorkSink;
  /** The messages that no shutdown has counted. */
  #uncounted: ModelUsage[] = [];
  #hasUsageRecords = false;
  #model: string | undefined;

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  read({ type, id, data: given }: Fields, agentId: string, atMs: number | undefined): void {
    const data = fieldsOf(given);
    this.#model = textOf(data.newModel ?? data.selectedModel) ?? this.#model;
    if (type === 'session.usage_record') this.#hasUsageRecords = true;
    else if (type === 'session.shutdown' && data.modelMetrics) this.#uncounted = [];
    else if (type === 'session.resume') this.#endRun(atMs);
    const outputTokens = amountOf(data.outputTokens);
    if (type !== 'assistant.message' || !outputTokens || this.#hasUsageRecords) return;
    const usage = { outputTokens, model: textOf(data.model) ?? this.#model };
    this.#uncounted.push(usage);
    this.#sink.usage({ ...usage, id: textOf(data.messageId ?? id), agentId, atMs });
  }

  finish(): void {
    if (this.#uncounted.length > 0) this.#sink.note('no-input-tokens');
  }

  /** The next shutdown's totals will leave out this run, and must not be taken to include it. */
  #endRun(atMs: number | undefined): void {
    this.finish();
    if (this.#uncounted.length > 0) this.#sink.usageTotals({ models: this.#uncounted, atMs });
    this.#uncounted = [];
  }
}
