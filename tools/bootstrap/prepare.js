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

const { npm_config_global: isGlobal, npm_config_install_links: copiesLinks } = process.env;
const isGitInstall = process.env._PACOTE_NO_PREPARE_ !== undefined;
// npm would report success, and leave a link to the clone that it then deletes.
if (isGitInstall && isGlobal === 'true' && copiesLinks !== 'true') {
  console.error(
    'tidepet: to install from git, run: npm pack --allow-git=all git+URL && npm install --global ./tidepet-*.tgz',
  );
  process.exit(1);
}

if (!existsSync(join(ROOT, 'node_modules/esbuild'))) runSetupStep('npm', LOCAL_INSTALL);
runSetupStep(process.execPath, ['tools/bundling/build.js']);
