// Checks that each project's package.json lists just the packages that its source imports, since
// nx builds its graph from those lists. With --fix, it rewrites them and the lock file.
import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT, updateInstall } from '../bootstrap/prepareCheckout.js';
import { codeFiles, projectFolders, readManifest } from './projects.js';

/** Each version is stated once, in the root's package.json. */
const ANY_VERSION = '*';
const PACKAGE_NAME = /^(@[^/]+\/)?[^./][^/]*/;

function importedPackages(folder, ownName) {
  const names = codeFiles(`${folder}/src`)
    .filter((file) => !file.endsWith('.test.ts'))
    .flatMap((file) => ts.preProcessFile(readFileSync(join(ROOT, file), 'utf8')).importedFiles)
    .filter(({ fileName }) => !isBuiltin(fileName))
    .flatMap(({ fileName }) => PACKAGE_NAME.exec(fileName)?.[0] ?? [])
    .filter((name) => name !== ownName && name !== 'tidepet');
  return [...new Set(names)].sort();
}

function driftOf(folder) {
  const manifest = readManifest(folder);
  const key = folder.startsWith('tools/') ? 'devDependencies' : 'dependencies';
  const declared = Object.keys(manifest[key] ?? {});
  const imported = importedPackages(folder, manifest.name);
  const faults = [
    ...imported.filter((name) => !declared.includes(name)).map((name) => `lacks ${name}`),
    ...declared.filter((name) => !imported.includes(name)).map((name) => `does not use ${name}`),
  ];
  const versions = Object.fromEntries(imported.map((name) => [name, ANY_VERSION]));
  const mended = { ...manifest, [key]: imported.length > 0 ? versions : undefined };
  return { path: `${folder}/package.json`, faults, mended };
}

const drifts = projectFolders()
  .map(driftOf)
  .filter(({ faults }) => faults.length > 0);
for (const { path, faults } of drifts) console.error(`${path} ${faults.join(', ')}.`);

if (process.argv.includes('--fix')) {
  for (const { path, mended } of drifts) {
    writeFileSync(join(ROOT, path), `${JSON.stringify(mended, null, 2)}\n`);
  }
  updateInstall();
} else if (drifts.length > 0) {
  console.error('To mend these, run: npm run dependencies -- --fix');
  process.exitCode = 1;
}
