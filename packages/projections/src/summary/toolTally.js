import { TopList } from './topList.js';
/** Tool calls by label. */
export class ToolTally {
    #byLabel = new Map();
    #longest = new TopList((call) => call.durationMs);
    get tools() {
        return [...this.#byLabel.values()].sort((left, right) => right.calls - left.calls || left.atMs - right.atMs);
    }
    get longest() {
        return this.#longest.items;
    }
    count(key) {
        return this.tools.reduce((total, tool) => total + tool[key], 0);
    }
    add({ label: givenLabel, startMs: atMs, endMs, outcome }) {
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
    /** A copy with these calls added. */
    including(calls) {
        const copy = new ToolTally();
        for (const [label, totals] of this.#byLabel)
            copy.#byLabel.set(label, { ...totals });
        for (const call of this.longest)
            copy.#longest.add(call);
        for (const call of calls)
            copy.add(call);
        return copy;
    }
}
