import type { Bar } from './waterfall.js';

export function byStart(left: Bar, right: Bar): number {
  return left.startMs - right.startMs || right.endMs - left.endMs;
}

function joined(earlier: Bar, later: Bar): Bar {
  return {
    kind: earlier.kind,
    channel: earlier.channel,
    startMs: earlier.startMs,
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
export function mergeBars(bars: readonly Bar[], grainMs: number, failureGrainMs = grainMs): Bar[] {
  const merged: Bar[] = [];
  const lastShort = new Map<string, number>();
  for (const bar of bars) {
    const isFailure = bar.outcome === 'failed';
    const ownGrainMs = isFailure ? failureGrainMs : grainMs;
    if (bar.endMs - bar.startMs >= ownGrainMs) {
      merged.push(bar);
      continue;
    }
    const group = isFailure ? 'failed' : bar.kind;
    const index = lastShort.get(group) ?? merged.length;
    const last = merged[index];
    if (last !== undefined && bar.startMs - last.startMs < ownGrainMs)
      merged[index] = joined(last, bar);
    else lastShort.set(group, merged.push(bar) - 1);
  }
  return merged;
}
