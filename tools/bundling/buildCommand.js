import { build } from 'esbuild';
import { chmodSync, copyFileSync, readdirSync } from 'node:fs';
import { manifest } from './entries.js';

/** Lets inlined CommonJS libraries load Node's own modules. */
const REQUIRE_BANNER = [
  "import { createRequire as createBundleRequire } from 'node:module';",
  'const require = createBundleRequire(import.meta.url);',
].join('\n');

/** Everything is inlined, to start quickly, except native addons. */
export async function buildCommand() {
  await build({
    entryPoints: {
      main: 'apps/cli/src/main.ts',
      readingWorker: 'packages/node/src/history/readingWorker.ts',
    },
    outdir: 'dist/bin',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20.15',
    external: ['fs-native-extensions', 'msgpackr-extract'],
    // Its main file is UMD, whose own imports a bundler cannot see.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    define: { TIDEPET_VERSION: JSON.stringify(manifest.version) },
    banner: { js: REQUIRE_BANNER },
  });
  await build({
    entryPoints: ['apps/cli/src/statusLine.ts'],
    outfile: 'dist/bin/statusLine.cjs',
    bundle: true,
    format: 'cjs',
    platform: 'node',
    target: 'node20.15',
    logOverride: { 'empty-import-meta': 'silent' },
  });
  for (const name of readdirSync('apps/cli/bin')) {
    copyFileSync(`apps/cli/bin/${name}`, `dist/bin/${name}`);
    chmodSync(`dist/bin/${name}`, 0o755);
  }
}
