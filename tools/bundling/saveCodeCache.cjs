// Runs one command of the built bundle, and saves all the bytecode that V8 then holds for it.
'use strict';

const { writeFileSync } = require('node:fs');
const v8 = require('node:v8');
const { CODE_CACHE_PATH, codeCacheHeader, runBundle } = require('../../dist/bin/loadBundle.cjs');

// V8 takes a cache only under the flags that it was saved with, and a command starts with none.
v8.setFlagsFromString = () => undefined;

const script = runBundle();
process.on('exit', () => {
  writeFileSync(CODE_CACHE_PATH, Buffer.concat([codeCacheHeader(), script.createCachedData()]));
});
