import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { libraryEntries, manifest } from './entries.js';

const OUT = 'dist/types';

/** Checking the sources is left to `npm run typecheck`. */
function emitDeclarations() {
  const { config } = ts.readConfigFile('tsconfig.base.json', ts.sys.readFile);
  const overrides = { lib: ['ES2023', 'DOM', 'DOM.AsyncIterable'], types: ['node'] };
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, ...overrides },
    '.',
  );
  const program = ts.createProgram(
    libraryEntries.map(({ source }) => source),
    {
      ...options,
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: 'packages',
      outDir: OUT,
    },
  );
  const { emitSkipped, diagnostics } = program.emit(undefined, (path, text) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replaceAll(/(['"])@tidepet\//g, `$1${manifest.name}/`));
  });
  if (!emitSkipped && diagnostics.length === 0) return;
  throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
}

function copyGeneratedDeclarations() {
  for (const name of readdirSync('packages')) {
    const files = readdirSync(join('packages', name, 'src'), { recursive: true });
    for (const file of files.filter((path) => path.endsWith('.d.ts'))) {
      const target = join(OUT, name, 'src', file);
      mkdirSync(dirname(target), { recursive: true });
      copyFileSync(join('packages', name, 'src', file), target);
    }
  }
}

export function buildTypes() {
  emitDeclarations();
  copyGeneratedDeclarations();
}
