/** With commas, such as `1,200`. A first `toLocaleString` would take a tenth of a short command. */
export function formatTokens(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

/** In cents, or with two figures where cents would hide it, such as `$0.0039`. */
export function formatUsd(costUsd: number): string {
  const isSmall = costUsd > 0 && costUsd < 0.1;
  return `$${costUsd.toFixed(isSmall ? Math.min(6, 1 - Math.floor(Math.log10(costUsd))) : 2)}`;
}

/** Such as `1 turn` or `1,200 turns`. */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatTokens(count)} ${count === 1 ? noun : plural}`;
}

/** A share from 0 to 1. Only none and all show as 0% and 100%. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 && share >= 0.995 ? '>99%' : `${Math.round(share * 100)}%`;
}
