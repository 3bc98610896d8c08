// The nx plugin that gives every project its lint, typecheck, test and e2e targets.
// The named inputs that it uses are in nx.json.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { JEST_ARGUMENTS, ROOT } from '../bootstrap/prepareCheckout.js';
import { codeFiles, projectFolders, readManifest } from './projects.js';
import { reachedFiles } from './reachedFiles.js';

const JEST = `node ${JEST_ARGUMENTS.join(' ')}`;
// The native compiler is many times quicker. ESLint and the build need the API of the older one.
const TSC = 'node node_modules/typescript-native/bin/tsc';
const BUILD = [{ projects: ['tidepet'], target: 'build' }];

function lintTarget(folder) {
  return {
    command: `eslint --max-warnings 0 ${folder} && prettier --check ${folder}`,
    cache: true,
    inputs: ['default', 'lintSetup'],
  };
}

function typecheckTarget(folder) {
  const configs = readdirSync(join(ROOT, folder)).filter((name) => /^tsconfig.*\.json$/.test(name));
  return {
    command: configs.map((name) => `${TSC} -p ${folder}/${name}`).join(' && '),
    cache: true,
    inputs: ['production', '^production', 'typecheckSetup'],
  };
}

function builtTestTarget(command) {
  return { command, cache: true, dependsOn: BUILD, inputs: ['default', 'product', 'testSetup'] };
}

/** The root's config ignores the slowest of these, so its list of ignored paths is replaced. */
function e2eTarget(folder) {
  return builtTestTarget(`${JEST} --roots ${folder}/e2e --testPathIgnorePatterns /node_modules/`);
}

/**
 * A test may use a package that depends on its own, as the log's tests use the codecs. As an edge
 * of nx's graph that would be a cycle, so the packages that tests reach are inputs of the target.
 */
function sourceTestTarget(command, reachedFolders) {
  const others = reachedFolders.map((folder) => `{workspaceRoot}/${folder}/**/*`);
  return {
    command,
    cache: true,
    inputs: ['default', ...others, '!{workspaceRoot}/**/*.test.ts', 'testSetup'],
  };
}

function targetsOf(folder, allFolders, knownImports) {
  const targets = { lint: lintTarget(folder), typecheck: typecheckTarget(folder) };
  const tags = readManifest(folder).nx?.tags ?? [];
  // These need the registry, and have scripts of their own.
  if (tags.includes('test:package') || tags.includes('test:agents')) return targets;

  const files = codeFiles(folder);
  const tests = files.filter((file) => file.endsWith('.test.ts'));
  const isE2e = (file) => file.startsWith(`${folder}/e2e/`);
  if (tests.some(isE2e)) targets.e2e = e2eTarget(folder);
  if (tests.every(isE2e)) return targets;

  const command = `${JEST} --roots ${folder} --testPathIgnorePatterns ${folder}/e2e/`;
  if (tags.includes('test:built')) return { ...targets, test: builtTestTarget(command) };
  const reached = reachedFiles(
    files.filter((file) => !isE2e(file)),
    knownImports,
  );
  const reachedFolders = allFolders.filter((other) => {
    return other !== folder && reached.some((file) => file.startsWith(`${other}/`));
  });
  return { ...targets, test: sourceTestTarget(command, reachedFolders) };
}

function createProjects() {
  const folders = projectFolders();
  const knownImports = new Map();
  return folders.map((folder) => {
    const project = { targets: targetsOf(folder, folders, knownImports) };
    return [`${folder}/package.json`, { projects: { [folder]: project } }];
  });
}

export const createNodes = ['**/package.json', createProjects];
