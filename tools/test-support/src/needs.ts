import { existsSync } from 'node:fs';
import { describe, test } from '@jest/globals';
import { findProgram } from './findProgram.js';
import { sharedPath } from './paths.js';

const SHARED = '../shared';

export { findProgram };

function isPresent(need: string): boolean {
  return need === SHARED ? existsSync(sharedPath('reference')) : findProgram(need) !== undefined;
}

/**
 * A suite that needs programs, or `../shared`. Without them it skips visibly, unless
 * TIDEPET_REQUIRE_ALL is set, as it is in CI, and then it fails.
 */
export function describeNeeding(needs: readonly string[], title: string, suite: () => void): void {
  const missing = needs.filter((need) => !isPresent(need)).join(' and ');
  if (missing === '') {
    describe(title, suite);
    return;
  }
  const testOrSkip = process.env.TIDEPET_REQUIRE_ALL ? test : test.skip;
  testOrSkip(`${title} (needs ${missing})`, () => {
    throw new Error(`${missing} is required here, and was not found.`);
  });
}
