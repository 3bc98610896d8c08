/** Such as `1 turn` or `1,200 turns`. */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  const digits = String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
  return `${digits} ${count === 1 ? noun : plural}`;
}

/** A share from 0 to 1. Only none and all show as 0% and 100%. */
export function formatShare(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 && share >= 0.995 ? '>99%' : `${Math.round(share * 100)}%`;
}
