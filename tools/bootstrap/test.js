import { spawnSync } from 'node:child_process';
import { buildIfStale, installIfStale, ROOT } from './prepareCheckout.js';

installIfStale();
buildIfStale();

const jest = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
const { status } = spawnSync(process.execPath, [...jest, ...process.argv.slice(2)], {
  cwd: ROOT,
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
