import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { describe, test } from '@jest/globals';
import { findProgram } from './findProgram.js';
import { sharedPath } from './paths.js';
const SHARED = '../shared';
const PYTHON_MODULE = 'python:';
export { findProgram };
/** A Python that can import the module. The system's own may be hidden by one earlier on PATH. */
export function findPython(module) {
    return ['/usr/bin/python3', 'python3'].find((python) => {
        return spawnSync(python, ['-c', `import ${module}`]).status === 0;
    });
}
function isPresent(need) {
    if (need.startsWith(PYTHON_MODULE)) {
        return findPython(need.slice(PYTHON_MODULE.length)) !== undefined;
    }
    return need === SHARED ? existsSync(sharedPath('reference')) : findProgram(need) !== undefined;
}
/**
 * A suite that needs programs, a `python:MODULE` or `../shared`. Without them it skips visibly,
 * unless TIDEPET_REQUIRE_ALL is set, as it is in CI, and then it fails.
 */
export function describeNeeding(needs, title, suite) {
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
