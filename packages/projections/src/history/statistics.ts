export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : sum(values) / values.length;
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((left, right) => left - right);
  const middle = (sorted.length - 1) / 2;
  return mean(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
}

/** The figure of each item that has one. */
export function known<Item>(
  items: readonly Item[],
  figureOf: (item: Item) => number | null | undefined,
): number[] {
  return items.map(figureOf).filter((figure) => figure !== null && figure !== undefined);
}

/**
 * The z-score of the Mann–Whitney test, corrected for ties and for continuity. It is above 0 when
 * the values of `b` tend to be the larger. It uses ranks, so one freak run cannot decide it.
 */
export function rankSumScore(a: readonly number[], b: readonly number[]): number {
  const counts = new Map<number, { all: number; inB: number }>();
  for (const [index, value] of [...a, ...b].entries()) {
    const { all = 0, inB = 0 } = counts.get(value) ?? {};
    counts.set(value, { all: all + 1, inB: inB + Number(index >= a.length) });
  }
  const total = a.length + b.length;
  let ranked = 0;
  let rankSum = 0;
  let ties = 0;
  for (const [, { all, inB }] of [...counts].sort(([left], [right]) => left - right)) {
    rankSum += inB * (ranked + (all + 1) / 2);
    ranked += all;
    ties += all ** 3 - all;
  }
  const excess = rankSum - (b.length * (total + 1)) / 2;
  const variance = ((a.length * b.length) / 12) * (total + 1 - ties / (total * (total - 1)));
  if (!(variance > 0)) return 0;
  return (Math.sign(excess) * Math.max(0, Math.abs(excess) - 0.5)) / Math.sqrt(variance);
}
