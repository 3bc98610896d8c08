import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, test } from '@jest/globals';
import { findProgram } from './findProgram.js';
import { sharedPath } from './paths.js';

const SHARED = '../shared';
const PYTHON_MODULE = 'python:';

export { findProgram };

/** A Python that can import the module. The system's own may be hidden by one earlier on PATH. */
export function findPython(module: string): string | undefined {
  return ['/usr/bin/python3', 'python3'].find((python) => {
    return spawnSync(python, ['-c', `import ${module}`]).status === 0;
  });
}

function isPresent(need: string): boolean {
  if (need.startsWith(PYTHON_MODULE)) {
    return findPython(need.slice(PYTHON_MODULE.length)) !== undefined;
  }
  return need === SHARED ? existsSync(sharedPath('reference')) : findProgram(need) !== undefined;
}

/**
 * A suite that needs programs, a `python:MODULE` or `../shared`. Without them it skips visibly,
 * unless TIDEPET_REQUIRE_ALL is set, as it is in CI, and then it fails. TIDEPET_MAY_LACK
 * names one program that is exempt from that.
 */
export function describeNeeding(needs: readonly string[], title: string, suite: () => void): void {
  const missing = needs.filter((need) => !isPresent(need)).join(' and ');
  if (missing === '') {
    describe(title, suite);
    return;
  }
  const { TIDEPET_REQUIRE_ALL, TIDEPET_MAY_LACK } = process.env;
  const testOrSkip = TIDEPET_REQUIRE_ALL && missing !== TIDEPET_MAY_LACK ? test : test.skip;
  testOrSkip(`${title} (needs ${missing})`, () => {
    throw new Error(`${missing} is required here, and was not found.`);
  });
}
