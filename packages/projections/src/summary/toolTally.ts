import type { EndedSpan } from '@tidepet/core';
import { callName, failedActivities } from '../calls/callNames.js';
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

  add(span: EndedSpan): void {
    const { startMs: atMs, endMs, outcome } = span;
    const label = span.label || 'tool';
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
    const shown = failedActivities(span).length > 0 ? 'failed' : outcome;
    this.#longest.add({ label: callName(span) || label, atMs, durationMs, outcome: shown });
  }

  /** Takes back a call that was added, so that it can be added again as it really was. */
  remove(span: EndedSpan): void {
    const { startMs, endMs, outcome } = span;
    const label = span.label || 'tool';
    const totals = this.#byLabel.get(label);
    if (totals === undefined) return;
    totals.calls--;
    totals.failed -= Number(outcome === 'failed');
    totals.declined -= Number(outcome === 'declined');
    totals.totalMs -= endMs - startMs;
    const name = callName(span) || label;
    this.#longest.take(
      (call) => call.label === name && call.atMs === startMs && call.durationMs === endMs - startMs,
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
