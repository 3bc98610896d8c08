import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** A path in the reference data, which is kept beside the checkout. */
export function sharedPath(...parts: string[]): string {
  return join(ROOT, '../shared', ...parts);
}

export function readShared(path: string): string {
  return readFileSync(sharedPath(path), 'utf8');
}

export function readSharedJson(path: string): unknown {
  return JSON.parse(readShared(path));
}

const temporaryDirectories: string[] = [];

afterAll(() => {
  for (const directory of temporaryDirectories) rmSync(directory, { recursive: true, force: true });
});

/** A new folder, removed after the test file. */
export function temporaryDirectory(): string {
  // Awkward on purpose: what mistakes a path for a name or a word then fails on every run.
  const directory = mkdtempSync(join(tmpdir(), 'tidepet-0.é '));
  temporaryDirectories.push(directory);
  return directory;
}
