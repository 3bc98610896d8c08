import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { libraryEntries } from './entries.js';

const OUT = 'dist/types';

const require = createRequire(import.meta.url);

/** Some workspace entries are not published, so declarations reach each other by relative paths. */
function withRelativeImports(path, text) {
  return text.replaceAll(/(?<=(?:from |import\()['"])@tidepet\/[^'"]+/g, (specifier) => {
    const target = join(OUT, relative('packages', require.resolve(specifier)));
    return `./${relative(dirname(path), target)}`.replaceAll(sep, '/').replace(/\.ts$/, '.js');
  });
}

/** Typed arrays take no type argument before TypeScript 5.7, and the manual names an older one. */
function withPlainArrays(text) {
  return text.replaceAll(/(?<=\dArray|ClampedArray)<ArrayBuffer(Like)?>/g, '');
}

/** TypeScript takes a workspace package for a library, and emits it only if it is named as a root. */
function reachedSources(options) {
  const entries = libraryEntries.map(({ source }) => source);
  return ts
    .createProgram(entries, options)
    .getSourceFiles()
    .map(({ fileName }) => relative('.', fileName))
    .filter((path) => path.startsWith(`packages${sep}`));
}

/** Checking the sources is left to `npm run typecheck`. */
function emitDeclarations() {
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile);
  const overrides = { lib: ['ES2023', 'DOM', 'DOM.AsyncIterable'], types: ['node'] };
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, ...overrides },
    '.',
  );
  const program = ts.createProgram(reachedSources(options), {
    ...options,
    noEmit: false,
    declaration: true,
    stripInternal: true,
    emitDeclarationOnly: true,
    rootDir: 'packages',
    outDir: OUT,
  });
  const { emitSkipped, diagnostics } = program.emit(undefined, (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, withRelativeImports(path, withPlainArrays(text)));
  });
  if (!emitSkipped && diagnostics.length === 0) return;
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}

function copyGeneratedDeclarations() {
  for (const file of readdirSync('packages', { recursive: true })) {
    if (!file.endsWith('.d.ts') || file.includes('node_modules')) continue;
    mkdirSync(dirname(join(OUT, file)), { recursive: true });
    copyFileSync(join('packages', file), join(OUT, file));
  }
}

export function buildTypes() {
  emitDeclarations();
  copyGeneratedDeclarations();
}
