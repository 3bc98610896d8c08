import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Rows run in the root of the checkout. */
export const ROOT = process.cwd();

const scratchDirectories: string[] = [];
process.on('exit', () => {
  for (const directory of scratchDirectories) rmSync(directory, { recursive: true, force: true });
});

/** A new folder, removed when the row ends. */
export function scratchDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'tidepet-bench-'));
  scratchDirectories.push(directory);
  return directory;
}

/** Builds the command if its source has changed, and returns its path. */
export function builtCommand(): string {
  execFileSync(process.execPath, ['tools/bootstrap/build.js'], { stdio: 'inherit' });
  return join(ROOT, 'dist/bin/tidepet.cjs');
}
