import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

function idOf(address: string): string | undefined {
  try {
    const path = address.startsWith('file://') ? fileURLToPath(address) : address;
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** However each is spelled, and through any link. */
export function isSameFolder(left: string, right: string): boolean {
  const id = idOf(left);
  return id !== undefined && id === idOf(right);
}
