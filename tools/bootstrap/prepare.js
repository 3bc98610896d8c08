import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runSetupStep } from './prepareCheckout.js';

// A global install from git runs this in a bare clone, with npm's settings still set to global.
const LOCAL_INSTALL = [
  'ci',
  '--global=false',
  '--location=project',
  '--prefix=.',
  '--install-links=false',
  '--include=dev',
  '--ignore-scripts',
  '--loglevel=error',
];

if (!existsSync(join(ROOT, 'node_modules/esbuild'))) runSetupStep('npm', LOCAL_INSTALL);
runSetupStep(process.execPath, ['tools/bundling/build.js']);
