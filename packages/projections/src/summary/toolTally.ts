import type { EndedSpan } from '@tidepet/core';
import type { ToolCall, ToolTotals } from './summary.js';
import { TopList } from './topList.js';

type Totals = { -readonly [Key in keyof ToolTotals]: NonNullable<ToolTotals[Key]> };

/** Tool calls by label. */
export class ToolTally {
  readonly #byLabel = new Map<string, Totals>();
  readonly #longest = new TopList<ToolCall>((call) => call.durationMs);

  get tools(): Readonly<Totals>[] {
    return [...this.#byLabel.values()].sort(
      (left, right) => right.calls - left.calls || left.atMs - right.atMs,
    );
  }

  get longest(): ToolCall[] {
    return this.#longest.items;
  }

  count(key: 'calls' | 'failed' | 'declined'): number {
    return this.tools.reduce((total, tool) => total + tool[key], 0);
  }

  add({ label: givenLabel, startMs: atMs, endMs, outcome }: EndedSpan): void {
    const label = givenLabel || 'tool';
    const durationMs = endMs - atMs;
    const totals = this.#byLabel.get(label) ?? {
      label,
      calls: 0,
      failed: 0,
      declined: 0,
      totalMs: 0,
      atMs,
    };
    totals.calls++;
    totals.failed += Number(outcome === 'failed');
    totals.declined += Number(outcome === 'declined');
    totals.totalMs += durationMs;
    totals.atMs = Math.min(totals.atMs, atMs);
    this.#byLabel.set(label, totals);
    this.#longest.add({ label, atMs, durationMs, outcome });
  }

  /** Takes back a call that was added, so that it can be added again as it really was. */
  remove({ label: givenLabel, startMs, endMs, outcome }: EndedSpan): void {
    const label = givenLabel || 'tool';
    const totals = this.#byLabel.get(label);
    if (totals === undefined) return;
    totals.calls--;
    totals.failed -= Number(outcome === 'failed');
    totals.declined -= Number(outcome === 'declined');
    totals.totalMs -= endMs - startMs;
    this.#longest.take(
      (call) =>
        call.label === label && call.atMs === startMs && call.durationMs === endMs - startMs,
    );
  }

  /** A copy with these calls added. */
  including(calls: readonly EndedSpan[]): ToolTally {
    const copy = new ToolTally();
    for (const [label, totals] of this.#byLabel) copy.#byLabel.set(label, { ...totals });
    for (const call of this.longest) copy.#longest.add(call);
    for (const call of calls) copy.add(call);
    return copy;
  }
}
