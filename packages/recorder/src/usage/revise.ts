import type { UsageReport } from '@tidepet/plugin-api';
import type { UsageSum } from '@tidepet/projections';
import { contextOf, estimated, isNothing, isReported, minus, reported } from './amounts.js';
import { OTHER_MODEL } from './modelFamily.js';
import type { PriceList } from './priceList.js';
import type { Reply } from './replies.js';

/** Of two tellings of a reply, the one with more input, or else that knows more of the cache. */
function fuller(known: UsageSum, told: UsageSum): UsageSum {
  const growth = contextOf(told) - contextOf(known) || known.inputTokens - told.inputTokens;
  const outputTokens = Math.max(known.outputTokens, told.outputTokens);
  const { inputTokens, cacheReadTokens, cacheWriteTokens } = growth > 0 ? told : known;
  return reported({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }, 0);
}

/** Gives a reply the best of what was known of it and what is told now. */
export function revise(reply: Reply, report: UsageReport, told: UsageSum, prices: PriceList): void {
  const { sum: known, model: knownModel } = reply;
  const isUnnamed = knownModel === OTHER_MODEL;
  if (isUnnamed) reply.modelName = report.model ?? reply.modelName;
  const model = prices.model(reply.modelName ?? report.model ?? knownModel, report.atMs);
  if (isUnnamed) reply.model = model.id;
  reply.isPartial &&= report.isPartial === true;

  const tokens = fuller(known, told);
  const hadOwnCost = known.totalTokens > 0 && isReported(known);
  const ownCostUsd = report.costUsd ?? (hadOwnCost ? known.costUsd : undefined);
  const isSame = isNothing(minus(tokens, reported(known, 0))) && reply.model === knownModel;
  if (ownCostUsd !== undefined) {
    reply.sum = reported(tokens, ownCostUsd);
  } else if (!isSame || known.unpricedTokens > 0) {
    const costUsd = model.costUsd(tokens, contextOf(tokens), report.hourCacheWriteTokens);
    reply.sum = estimated(tokens, costUsd);
  }
}
