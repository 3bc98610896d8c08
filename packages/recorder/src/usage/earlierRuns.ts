import type { ModelUsage, UsageReport, UsageTotals } from '@tidepet/plugin-api';
import { addUsage, NO_USAGE, type UsageSum } from '@tidepet/projections';
import { reported, tokensFrom } from './amounts.js';

function less(usage: ModelUsage, earlier: ModelUsage = {}): ModelUsage {
  const tokens = tokensFrom((name) => Math.max(0, (usage[name] ?? 0) - (earlier[name] ?? 0)));
  const costUsd = usage.costUsd && Math.max(0, usage.costUsd - (earlier.costUsd ?? 0));
  return { ...usage, ...tokens, costUsd };
}

/** What a resumed session used before this log began, which the agent's totals still include. */
export class EarlierRuns {
  #totals: readonly ModelUsage[] = [];
  /** The main agent's replies, by signal, since each signal tells of all of them. */
  readonly #replies = new Map<string | undefined, UsageSum>();

  /** The same, with the subagents' replies. */
  readonly #allReplies = new Map<string | undefined, UsageSum>();

  addReply(report: UsageReport): void {
    const step = reported(
      tokensFrom((name) => report[name] ?? 0),
      0,
    );
    for (const sums of report.agentId ? [this.#allReplies] : [this.#allReplies, this.#replies]) {
      sums.set(report.signal, addUsage(sums.get(report.signal) ?? NO_USAGE, step));
    }
  }

  addTotals({ models, isCumulative }: UsageTotals): void {
    if (isCumulative) this.#totals = models;
  }

  /** The totals of this log's own run. */
  removedFrom(totals: UsageTotals): UsageTotals {
    // Totals that count from the session's start are of all its agents.
    const sums = [...(totals.isCumulative ? this.#allReplies : this.#replies).values()];
    const replies = tokensFrom((name) => Math.max(0, ...sums.map((sum) => sum[name])));
    const models = totals.models.map((usage) => {
      if (totals.mayIncludeEarlierRuns) return less(usage, replies);
      return totals.isCumulative
        ? less(
            usage,
            this.#totals.find(({ model }) => model === usage.model),
          )
        : usage;
    });
    return { ...totals, models };
  }
}
