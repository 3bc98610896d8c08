import type { Bar } from './trace.js';

export function byStart(left: Bar, right: Bar): number {
  return left.startMs - right.startMs || right.endMs - left.endMs;
}

function joined(earlier: Bar, later: Bar): Bar {
  return {
    ...earlier,
    label: earlier.label === later.label ? earlier.label : '',
    endMs: Math.max(earlier.endMs, later.endMs),
    outcome: earlier.outcome === later.outcome ? earlier.outcome : 'unknown',
    count: earlier.count + later.count,
  };
}

/**
 * Joins bars of one kind that are shorter than `grainMs` and start within that time of each other.
 * A failure joins only other failures. The bars must be in order of their starts.
 */
export function mergeBars(bars: readonly Bar[], grainMs: number): Bar[] {
  const merged: Bar[] = [];
  const lastShort = new Map<string, number>();
  for (const bar of bars) {
    if (bar.endMs - bar.startMs >= grainMs) {
      merged.push(bar);
      continue;
    }
    const group = bar.outcome === 'failed' ? 'failed' : bar.kind;
    const index = lastShort.get(group) ?? merged.length;
    const last = merged[index];
    if (last !== undefined && bar.startMs - last.startMs < grainMs)
      merged[index] = joined(last, bar);
    else lastShort.set(group, merged.push(bar) - 1);
  }
  return merged;
}
