import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { runSetupStep } from '../bootstrap/prepareCheckout.js';

const PINNED = readJson(new URL('versions.json', import.meta.url));
/** No install script runs, since those would have the network. These are the links that they make. */
const PROGRAMS = {
  claude: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  opencode: `opencode-linux-${process.arch}/bin/opencode`,
};

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

function installedVersion(folder, name) {
  const manifest = join(folder, 'node_modules', name, 'package.json');
  return existsSync(manifest) ? readJson(manifest).version : undefined;
}

function needsOwnNode(agent) {
  const { node: oldest = '0' } = PINNED[agent];
  return process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0;
}

function isInstalled(folder, agent) {
  const { package: name, version } = PINNED[agent];
  const hasNode = !needsOwnNode(agent) || existsSync(join(folder, 'node/bin/node'));
  return hasNode && installedVersion(folder, name) === version;
}

/** An agent that needs a newer Node than this one gets its own, from conda-forge. */
function provideNode(folder, agent) {
  const prefix = join(folder, 'node');
  const flags = ['--yes', '--quiet', '--prefix', prefix, '--channel', 'conda-forge'];
  runSetupStep('micromamba', ['create', ...flags, `nodejs>=${PINNED[agent].node}`]);
  const command = join(folder, 'node_modules/.bin', agent);
  const script = relative(dirname(command), realpathSync(command));
  rmSync(command);
  const launcher = `#!/bin/sh\nexec "\${0%/*}/../../node/bin/node" "\${0%/*}/${script}" "$@"\n`;
  writeFileSync(command, launcher, { mode: 0o755 });
}

function install(folder, agent, version) {
  const flags = ['--prefix', folder, '--ignore-scripts', '--save-exact', '--loglevel=error'];
  // What is there may be the same command under another package's name.
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  runSetupStep('npm', ['install', ...flags, `${PINNED[agent].package}@${version}`]);
  if (needsOwnNode(agent)) provideNode(folder, agent);
  if (!(agent in PROGRAMS)) return;
  const link = join(folder, 'node_modules/.bin', agent);
  rmSync(link, { force: true });
  symlinkSync(`../${PROGRAMS[agent]}`, link);
}

/** Those that the test runner's arguments name, as in `-t "codex task"`, and otherwise all. */
function agentsFor(args) {
  const words = args.join(' ').split(/\W/);
  const named = Object.keys(PINNED).filter((agent) => words.includes(agent));
  return named.length > 0 ? named : Object.keys(PINNED);
}

/** Leaves each agent's command in `AGENT/node_modules/.bin` of the folder. */
export function installAgents(parentFolder, args, isNewest) {
  for (const agent of agentsFor(args)) {
    const { package: name, version } = PINNED[agent];
    const folder = join(parentFolder, agent);
    if (isNewest) install(folder, agent, 'latest');
    else if (!isInstalled(folder, agent)) install(folder, agent, version);
    console.error(`${name} ${installedVersion(folder, name)}`);
  }
}
