#!/usr/bin/env node
'use strict';

const [command, ...args] = process.argv.slice(2);

// An agent waits for its hooks, so `hook` must not pay for loading the rest.
if (command === 'hook' && !args.includes('--help') && !args.includes('-h')) {
  require('./hook.cjs').runHook(args);
} else {
  void import('./main.js');
}
