import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** What the examples and a TypeScript user install beside Tidepet. */
const COMPANIONS = [
  'cbor-x',
  '@types/json-schema',
  '@types/node',
  'ai',
  'react',
  'react-dom',
  '@types/react',
  '@types/react-dom',
];
/** The SQLite example's driver. It is native, so the checkout does not install it. */
const SQLITE_DRIVER = 'libsql@0.5.29';

function npm(args, cwd) {
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 2] });
}

/** Packs the checkout, and installs it in a new project, as a user would. */
export default function installTarball({ rootDir }) {
  const project = mkdtempSync(join(tmpdir(), 'tidepet-user-'));
  process.env.PACKED_PROJECT = project;
  const { name, version, devDependencies } = JSON.parse(
    readFileSync(join(rootDir, 'package.json'), 'utf8'),
  );
  npm(['pack', '--pack-destination', project], rootDir);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }\n');
  const companions = COMPANIONS.map((companion) => `${companion}@${devDependencies[companion]}`);
  const tarball = `./${name}-${version}.tgz`;
  npm(
    ['install', '--no-audit', '--prefer-offline', tarball, SQLITE_DRIVER, ...companions],
    project,
  );
}
