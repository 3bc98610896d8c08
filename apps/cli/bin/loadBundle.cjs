'use strict';

const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE_PATH = join(__dirname, 'main.cjs');
const CODE_CACHE_PATH = join(__dirname, 'main.cache');

/**
 * Runs the command's bundle, which is one function. Compiling it would take most of a short
 * command's time, so the build keeps V8's bytecode. Another version of V8 ignores that, and compiles.
 */
function runBundle() {
  const script = new Script(readFileSync(BUNDLE_PATH, 'latin1'), {
    filename: BUNDLE_PATH,
    cachedData: readFileSync(CODE_CACHE_PATH),
  });
  script.runInThisContext()(require, BUNDLE_PATH);
  return script;
}

module.exports = { CODE_CACHE_PATH, runBundle };
