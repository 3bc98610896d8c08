import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import { ROOT } from '../bootstrap/prepareCheckout.js';

/** Any quoted module counts, since some tests hold the source of a page or a program in a string. */
const OWN_MODULE = /(?<=['"])(?:@tidepet\/[\w/-]+|\.\.?\/[\w./-]+\.[jt]s)(?=['"])/g;

const require = createRequire(import.meta.url);

function resolve(specifier, importer) {
  if (specifier.startsWith('.')) {
    const path = join(ROOT, dirname(importer), specifier);
    return [path.replace(/\.js$/, '.ts'), path].find((candidate) => existsSync(candidate));
  }
  try {
    return require.resolve(specifier);
  } catch {
    // It names no module, and if it is an import, the type check says so.
    return undefined;
  }
}

function importsOf(file) {
  const specifiers = readFileSync(join(ROOT, file), 'utf8').match(OWN_MODULE) ?? [];
  return specifiers
    .flatMap((specifier) => resolve(specifier, file) ?? [])
    .map((path) => relative(ROOT, path).replaceAll(sep, '/'));
}

/**
 * These files, and all of ours that they import, directly or not, as paths from the root.
 * `knownImports` is a Map that calls share, so that each file is read once.
 */
export function reachedFiles(files, knownImports) {
  const reached = new Set(files);
  for (const file of reached) {
    if (!knownImports.has(file)) knownImports.set(file, importsOf(file));
    for (const imported of knownImports.get(file)) reached.add(imported);
  }
  return [...reached];
}
