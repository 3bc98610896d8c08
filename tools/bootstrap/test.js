import { spawnSync } from 'node:child_process';
import { buildIfStale, installIfStale, JEST_ARGUMENTS, ROOT } from './prepareCheckout.js';

installIfStale();
buildIfStale();

const { status } = spawnSync(process.execPath, [...JEST_ARGUMENTS, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
