import { build } from 'esbuild';
import { copyFileSync } from 'node:fs';
import { libraryEntries, manifest } from './entries.js';

/** One call, so that the subpaths share one copy of each class. Other packages stay outside. */
export async function buildLibrary() {
  await build({
    entryPoints: libraryEntries.map(({ name, source }) => ({ in: source, out: name })),
    outdir: 'dist/lib',
    chunkNames: 'chunks/[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2023',
    external: ['node:*', ...Object.keys(manifest.dependencies)],
  });
  copyFileSync('packages/codecs/protobuf/proto/tidepet.proto', 'dist/tidepet.proto');
}
