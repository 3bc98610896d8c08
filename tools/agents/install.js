import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runSetupStep } from '../bootstrap/prepareCheckout.js';

const PINNED = readJson(new URL('versions.json', import.meta.url));

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function installedVersion(folder, name) {
  const manifest = join(folder, 'node_modules', name, 'package.json');
  return existsSync(manifest) ? readJson(manifest).version : undefined;
}

/** No install script runs, since those would have the network. This does what Claude Code's does. */
function linkClaude(folder) {
  const link = join(folder, 'node_modules/.bin/claude');
  rmSync(link, { force: true });
  symlinkSync(`../@anthropic-ai/claude-code-linux-${process.arch}/claude`, link);
}

/** Leaves the agents' commands in `node_modules/.bin` of the folder. */
export function installAgents(folder, isNewest) {
  const names = Object.keys(PINNED);
  if (isNewest || names.some((name) => installedVersion(folder, name) !== PINNED[name])) {
    const packages = names.map((name) => `${name}@${isNewest ? 'latest' : PINNED[name]}`);
    const flags = ['--prefix', folder, '--ignore-scripts', '--save-exact', '--loglevel=error'];
    mkdirSync(folder, { recursive: true });
    runSetupStep('npm', ['install', ...flags, ...packages]);
    linkClaude(folder);
  }
  for (const name of names) console.error(`${name} ${installedVersion(folder, name)}`);
}
