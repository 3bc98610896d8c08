import { usageFact, type UsageReport, type UsageTotals } from '@tidepet/plugin-api';
import type { FactEvent } from '@tidepet/core';
import { addUsage, NO_USAGE, type UsageSum } from '@tidepet/projections';
import type { Hashes } from '../hashes.js';
import {
  contextOf,
  estimated,
  isNothing,
  isReported,
  minus,
  reported,
  tokensFrom,
} from './amounts.js';
import { OTHER_MODEL } from './modelFamily.js';
import type { PriceList } from './priceList.js';
import { newReply, Replies, type Reply } from './replies.js';
import { Settlement, type Telling } from './settlement.js';

/** A usage fact before it is encoded. Its ids have been through the ledger's `Hashes`. */
export interface UsageStep {
  readonly model: string;
  readonly sum: UsageSum;
  readonly atMs: number;
  readonly agentId?: string;
  readonly contextTokens?: number;
  readonly reply?: string;
  readonly route?: string;
}

/** Of two tellings of a reply, the one with more input, or else that knows more of the cache. */
function fuller(known: UsageSum, told: UsageSum): UsageSum {
  const growth = contextOf(told) - contextOf(known) || known.inputTokens - told.inputTokens;
  const outputTokens = Math.max(known.outputTokens, told.outputTokens);
  return reported({ ...(growth > 0 ? told : known), outputTokens }, 0);
}

/** Turns all that a run's routes say of its usage into steps that count each token once. */
export class UsageLedger {
  readonly #hashes: Hashes;
  readonly #onStep: (step: UsageStep) => void;
  readonly #replies = new Replies();
  readonly #routes = new Set<string>();
  readonly #settlement = new Settlement((model, sum, atMs) => this.#store({ model, sum, atMs }));

  constructor(hashes: Hashes, onStep: (step: UsageStep) => void) {
    this.#hashes = hashes;
    this.#onStep = onStep;
  }

  /** Some reply's counts were only those of its start, and nothing has completed them. */
  get isUnsettled(): boolean {
    const count = this.#settlement.history.length;
    return [...this.#replies.all].some((reply) => reply.isPartial && reply.totalsIndex >= count);
  }

  /** Takes note of a fact that an earlier recorder stored. */
  restore(fact: FactEvent): void {
    if (!usageFact.is(fact)) return;
    const { model, reply: key, route = '' } = fact.data;
    const step = addUsage(NO_USAGE, fact.data);
    if (key === undefined) return this.#settlement.restore(model, step, fact.atMs);
    this.#settlement.restore(model, step);
    const agentId = fact.agentId ?? '';
    const known = this.#replies.withKey(key);
    const reply = known ?? newReply(key, route, this.#settlement.indexFor(fact.atMs, route, false));
    Object.assign(reply, { model, agentId, sum: addUsage(reply.sum, step), isPartial: false });
    if (known === undefined) this.#replies.add(reply);
  }

  addReply(report: UsageReport & { id: string }, telling: Telling, prices: PriceList): void {
    const told = reported(
      tokensFrom((name) => report[name] ?? 0),
      0,
    );
    const { id, isPartial = false } = report;
    const key = this.#hashes.factValue(`${telling.route} ${id}`);
    const route = this.#hashes.factValue(telling.route);
    this.#routes.add(route);
    const known = this.#replies.find({ key, id, route, sum: told, isPartial });
    const reply =
      known ??
      newReply(
        key,
        route,
        this.#settlement.indexFor(telling.trueMs, route, Boolean(report.agentId)),
      );
    const before = { ...reply };
    this.#revise(reply, report, told, prices);
    if (known === undefined) this.#replies.add(reply, id);
    const post = ({ model, agentId }: Reply, sum: UsageSum, contextTokens?: number): void => {
      const level = contextTokens === undefined ? {} : { contextTokens };
      this.#store({ model, agentId, sum, atMs: telling.atMs, reply: reply.key, route, ...level });
      if (!isNothing(sum)) this.#settlement.offset(model, sum, reply.totalsIndex, prices);
    };
    const hasMoved = before.model !== reply.model || before.agentId !== reply.agentId;
    if (hasMoved) post(before, minus(NO_USAGE, before.sum));
    post(reply, hasMoved ? reply.sum : minus(reply.sum, before.sum), contextOf(reply.sum));
  }

  addTotals(totals: UsageTotals, telling: Telling, prices: PriceList): void {
    const route = this.#hashes.factValue(telling.route);
    this.#routes.add(route);
    this.#settlement.settle(totals, prices, { ...telling, route }, this.#routes.size === 1);
  }

  /** Keeps the best of what was known and what is told now. */
  #revise(reply: Reply, report: UsageReport, told: UsageSum, prices: PriceList): void {
    const { sum: known, model: knownModel } = reply;
    const tokens = fuller(known, told);
    if (reply.model === OTHER_MODEL) reply.modelName = report.model ?? reply.modelName;
    else reply.modelName ??= report.model ?? reply.model;
    const model = prices.model(reply.modelName, report.atMs);
    if (reply.model === OTHER_MODEL) reply.model = model.id;
    reply.agentId ||= this.#hashes.agentId(report.agentId ?? '');
    reply.isPartial &&= report.isPartial === true;
    const isSame = isNothing(minus(tokens, reported(known, 0))) && reply.model === knownModel;
    if (report.costUsd !== undefined) reply.sum = reported(tokens, report.costUsd);
    else if (known.totalTokens > 0 && isReported(known))
      reply.sum = reported(tokens, known.costUsd);
    else if (!isSame || known.unpricedTokens > 0) {
      const { hourCacheWriteTokens } = report;
      reply.sum = estimated(
        tokens,
        model.costUsd({ ...tokens, hourCacheWriteTokens }, contextOf(tokens)),
      );
    }
  }

  #store(step: UsageStep): void {
    if (isNothing(step.sum)) return;
    this.#settlement.stored.add(step.model, step.sum);
    this.#onStep(step);
  }
}
