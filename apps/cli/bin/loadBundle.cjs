'use strict';

const { readFileSync, statSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const BUNDLE_PATH = join(__dirname, 'main.cjs');
const CODE_CACHE_PATH = join(__dirname, 'main.cache');

/**
 * The first line of the cache names the Node that made it. V8 accepts the cache of another release
 * of Node that has the same version of V8, and then crashes. The size tells two builds apart.
 */
function codeCacheHeader() {
  const { version, platform, arch, execPath } = process;
  return Buffer.from(`${version} ${platform} ${arch} ${statSync(execPath).size}\n`);
}

function readCodeCache() {
  try {
    const header = codeCacheHeader();
    const file = readFileSync(CODE_CACHE_PATH);
    return header.equals(file.subarray(0, header.length))
      ? file.subarray(header.length)
      : undefined;
  } catch {
    // The command only starts more slowly without it.
    return undefined;
  }
}

/**
 * Runs the command's bundle, which is one function. Compiling it would take most of a short
 * command's time, so the build keeps V8's bytecode. Any other Node compiles the bundle.
 */
function runBundle() {
  const script = new Script(readFileSync(BUNDLE_PATH, 'latin1'), {
    filename: BUNDLE_PATH,
    cachedData: readCodeCache(),
  });
  script.runInThisContext()(require, BUNDLE_PATH);
  return script;
}

module.exports = { CODE_CACHE_PATH, codeCacheHeader, runBundle };
