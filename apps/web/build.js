import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const root = fileURLToPath(new URL('.', import.meta.url));
const dist = join(root, '../../dist');

// protobufjs tries WebAssembly, and does without. The pages forbid it, which Firefox logs as an error.
const define = { WebAssembly: 'undefined' };
const common = { root, configFile: false, logLevel: 'warn', define };
const output = {
  // The first releases with light-dark(), which both themes rest on.
  target: ['chrome123', 'firefox124', 'safari17.5'],
  emptyOutDir: true,
  reportCompressedSize: false,
};

// One script, so that a page which has lost its daemon can still open and export files.
await build({
  ...common,
  base: './',
  build: {
    ...output,
    outDir: join(dist, 'web'),
    modulePreload: false,
    // A third of it is the worker's own copy of the prices, which lets it price a file offline.
    chunkSizeWarningLimit: 2000,
  },
});

for (const [name, folder] of Object.entries({ player: 'report', history: 'history' })) {
  await build({
    ...common,
    build: {
      ...output,
      outDir: join(dist, 'report'),
      emptyOutDir: false,
      cssCodeSplit: false,
      rolldownOptions: {
        input: join(root, 'src', folder, 'main.ts'),
        output: {
          format: 'iife',
          entryFileNames: `${name}.js`,
          assetFileNames: `${name}[extname]`,
        },
      },
    },
  });
}
