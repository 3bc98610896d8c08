import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What Node needs to run Jest on ES modules. */
export const JEST_ARGUMENTS = [
  '--experimental-vm-modules',
  '--no-warnings',
  'node_modules/jest/bin/jest.js',
];

const LOCK_FILE = join(ROOT, 'package-lock.json');
const INSTALL_STAMP = join(ROOT, 'node_modules/.tidepet-installed');
const BUILD_STAMP = join(ROOT, 'dist/.built');
const NOT_SOURCE = /^(node_modules|dist|fixtures)$|\.test\.ts$/;

/** Set-up talks on standard error, so standard output is the command's alone. */
export function runSetupStep(command, args) {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell });
  if (status === 0) return;
  console.error(`tidepet: "${[command, ...args].join(' ')}" failed; see above.`);
  process.exit(1);
}

function sourceFiles(directory) {
  return readdirSync(directory, { withFileTypes: true })
    .filter((entry) => !NOT_SOURCE.test(entry.name))
    .flatMap((entry) => {
      const path = join(directory, entry.name);
      return entry.isDirectory() ? sourceFiles(path) : [path];
    });
}

function digest(paths) {
  const hash = createHash('sha256');
  for (const path of paths) hash.update(path).update(readFileSync(path));
  return hash.digest('hex');
}

function whenChanged(stampPath, inputPaths, work) {
  const current = digest(inputPaths);
  if (existsSync(stampPath) && readFileSync(stampPath, 'utf8') === current) return;
  work();
  writeFileSync(stampPath, current);
}

export function installIfStale() {
  whenChanged(INSTALL_STAMP, [LOCK_FILE], () => {
    console.error('tidepet: installing dependencies…');
    runSetupStep('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error']);
  });
}

/** Brings the lock file and node_modules in line with the manifests, with no full install. */
export function updateInstall() {
  runSetupStep('npm', ['install', '--ignore-scripts', '--prefer-offline', '--loglevel=error']);
  writeFileSync(INSTALL_STAMP, digest([LOCK_FILE]));
}

export function buildIfStale() {
  const sources = ['packages', 'apps', 'tools/bundling'].flatMap((folder) => {
    return sourceFiles(join(ROOT, folder));
  });
  whenChanged(BUILD_STAMP, [LOCK_FILE, ...sources], () => {
    console.error('tidepet: building…');
    runSetupStep(process.execPath, ['tools/bundling/build.js', '--no-types']);
  });
}
