export const MAX_SIBLINGS = 1000;

/** `run`, then `run-2`, `run-3`…, and with an extension `run-2.html`. */
export function siblingOf(path: string, attempt: number): string {
  if (attempt === 1) return path;
  return path.replace(/[\\/]+$/, '').replace(/(?<=[^\\/])(\.[A-Za-z]+)?$/, `-${attempt}$1`);
}
