import type { FactEvent } from '@tidepet/core';
import { usageFact } from '@tidepet/plugin-api';
import { addUsage, NO_USAGE } from '../usage/usageProjection.js';
import type { UsageLevel } from './waterfall.js';

const MAX_STEPS = 16_384;

/** Tokens, cost and context over time, in bounded memory. Facts may come in any order. */
export class UsageCurve {
  /** By slot of time. The totals of each are only what that slot adds. */
  #steps = new Map<number, UsageLevel>();
  #slotMs = 1;
  #isPriced = true;

  get isPriced(): boolean {
    return this.#isPriced;
  }

  add(fact: FactEvent): void {
    if (!usageFact.is(fact)) return;
    const { totalTokens, costUsd, unpricedTokens } = addUsage(NO_USAGE, fact.data);
    const contextTokens = fact.agentId ? 0 : (fact.data.contextTokens ?? 0);
    this.#isPriced &&= unpricedTokens <= 0;
    this.#addStep({ atMs: fact.atMs, totalTokens, costUsd, contextTokens });
    while (this.#steps.size > MAX_STEPS) this.#widen();
  }

  levels(): UsageLevel[] {
    let level: UsageLevel = { atMs: 0, totalTokens: 0, costUsd: 0, contextTokens: 0 };
    const steps = [...this.#steps.values()].sort((left, right) => left.atMs - right.atMs);
    return steps.map((step) => (level = withStep(level, step)));
  }

  #addStep(step: UsageLevel): void {
    const slot = Math.floor(step.atMs / this.#slotMs);
    const known = this.#steps.get(slot);
    this.#steps.set(slot, known === undefined ? step : withStep(known, step));
  }

  #widen(): void {
    const steps = this.#steps;
    this.#steps = new Map();
    this.#slotMs *= 2;
    for (const step of steps.values()) this.#addStep(step);
  }
}

function withStep(level: UsageLevel, step: UsageLevel): UsageLevel {
  return {
    atMs: Math.max(level.atMs, step.atMs),
    totalTokens: level.totalTokens + step.totalTokens,
    costUsd: level.costUsd + step.costUsd,
    contextTokens: step.contextTokens || level.contextTokens,
  };
}
