import type { FactEvent } from '@tidepet/core';
import { noteFact, NOTES, usageFact } from '@tidepet/plugin-api';
import { LIST_LENGTH } from '../summary/topList.js';
import { figuresOf, mostTokensFirst, totalOfModels, type Usage, type UsagePoint } from './usage.js';
import { addUsage, NO_USAGE, type UsageSum } from './usageProjection.js';

const MAX_POINTS = 120;
const FIRST_BIN_MS = 1000;
/** Past these, a model counts as `other` and a subagent only in the totals. */
const MAX_MODELS = 256;
const MAX_SUBAGENTS = 100_000;

interface Bin {
  /** Its latest step. */
  readonly atMs: number;
  readonly sum: UsageSum;
  readonly contextTokens: number;
}

function addTo(sums: Map<string, UsageSum>, key: string, step: UsageSum): void {
  sums.set(key, addUsage(sums.get(key) ?? NO_USAGE, step));
}

/** Folds a log's usage facts into the summary's `usage`, in bounded memory. */
export class UsageTally {
  readonly #byModel = new Map<string, UsageSum>();
  readonly #bySubagent = new Map<string, UsageSum>();
  readonly #assumedFrom = new Map<string, Set<string>>();
  #bins = new Map<number, Bin>();
  #binMs = FIRST_BIN_MS;
  #peakContextTokens = 0;
  #isOff = false;

  add(fact: FactEvent): void {
    if (noteFact.is(fact)) this.#isOff ||= fact.data.note === 'usage-off';
    if (!usageFact.is(fact)) return;
    const { agentId, data } = fact;
    const { model, contextTokens = 0, assumedFrom } = data;
    const sum = addUsage(NO_USAGE, data);
    const hasRoom = this.#byModel.size < MAX_MODELS || this.#byModel.has(model);
    addTo(this.#byModel, hasRoom ? model : 'other', sum);
    if (hasRoom && assumedFrom !== undefined)
      this.#assumedFrom.set(model, (this.#assumedFrom.get(model) ?? new Set()).add(assumedFrom));
    if (agentId && this.#bySubagent.size < MAX_SUBAGENTS) addTo(this.#bySubagent, agentId, sum);
    this.#peakContextTokens = Math.max(this.#peakContextTokens, contextTokens);
    this.#addBin({ atMs: fact.atMs, sum, contextTokens: agentId ? 0 : contextTokens });
    while (this.#bins.size > MAX_POINTS) this.#widenBins();
  }

  /** `subagentIds` are in the order in which the summary numbers them. */
  usage(subagentIds: readonly string[], isTimed: boolean): Usage | null {
    if (this.#byModel.size === 0) return null;
    const byModel = [...this.#byModel].map(([model, sum]) => {
      return { model, ...figuresOf(sum), assumedFrom: [...(this.#assumedFrom.get(model) ?? [])] };
    });
    const subagents = [...new Set([...subagentIds, ...this.#bySubagent.keys()])].map(
      (id, index) => {
        return { name: `agent ${index + 1}`, ...figuresOf(this.#bySubagent.get(id) ?? NO_USAGE) };
      },
    );
    return {
      ...totalOfModels(byModel, this.#peakContextTokens || null),
      bySubagent: mostTokensFirst(subagents).slice(0, LIST_LENGTH),
      overTime: isTimed ? this.#points() : [],
    };
  }

  /** Says why the usage or its cost is null. */
  notes(usage: Usage | null): string[] {
    if (usage === null)
      return [this.#isOff ? NOTES['usage-off'] : 'This input does not show tokens or cost.'];
    const names = usage.unpricedModels.join(', ').replace(/\bother\b/, 'other (an unnamed model)');
    const advice = 'Add it to "prices" in the config file.';
    return names === '' ? [] : [`The cost is unknown: there is no price for ${names}. ${advice}`];
  }

  #addBin(bin: Bin): void {
    const index = Math.floor(bin.atMs / this.#binMs);
    const known = this.#bins.get(index) ?? { ...bin, sum: NO_USAGE };
    this.#bins.set(index, {
      atMs: Math.max(known.atMs, bin.atMs),
      sum: addUsage(known.sum, bin.sum),
      contextTokens: Math.max(known.contextTokens, bin.contextTokens),
    });
  }

  #widenBins(): void {
    const bins = this.#bins;
    this.#bins = new Map();
    this.#binMs *= 2;
    for (const bin of bins.values()) this.#addBin(bin);
  }

  #points(): UsagePoint[] {
    let total = NO_USAGE;
    let contextTokens: number | null = null;
    const bins = [...this.#bins.values()].sort((left, right) => left.atMs - right.atMs);
    return bins.map((bin) => {
      total = addUsage(total, bin.sum);
      contextTokens = bin.contextTokens || contextTokens;
      const { totalTokens, costUsd, assumedCostUsd } = figuresOf(total);
      return {
        atMs: Math.max(0, bin.atMs),
        totalTokens,
        costUsd,
        assumedCostUsd,
        contextTokens,
      };
    });
  }
}
