import { createHash, randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { dirname } from 'node:path';

/** A file system's clock moves in steps, so a file that is this fresh may change again unseen. */
const CLOCK_STEP_MS = 20;

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

/** It differs once a file is written or replaced, or a folder gains or loses a name. */
export function stampOf(path: string): string | undefined {
  try {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found === undefined) return undefined;
    if (Math.abs(Date.now() - found.ctimeMs) < CLOCK_STEP_MS) return randomUUID();
    // A copy can be given any time of modification, but not any time of change.
    return `${found.ino}:${found.size}:${found.mtimeMs}:${found.ctimeMs}`;
  } catch {
    return undefined;
  }
}

/** Looks at each path once, since many sessions depend on the same folders. */
export class Stamps {
  readonly #seen = new Map<string, string | undefined>();

  of(path: string): string | undefined {
    if (!this.#seen.has(path)) this.#seen.set(path, stampOf(path));
    return this.#seen.get(path);
  }

  ofAll(paths: readonly string[]): string {
    return hashOf(paths.map((path) => `${path}\0${this.of(path)}`).join('\0'));
  }

  /** The path itself, or else the folder whose stamp will change when it is made. */
  nearestExisting(path: string): string {
    const parent = dirname(path);
    return this.of(path) !== undefined || parent === path ? path : this.nearestExisting(parent);
  }
}
