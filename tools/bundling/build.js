import { build } from 'esbuild';
import { chmodSync, copyFileSync, mkdirSync, rmSync } from 'node:fs';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/bin', { recursive: true });
await build({
  entryPoints: ['apps/cli/src/main.ts'],
  outdir: 'dist/bin',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.15',
  external: ['fs-native-extensions', 'msgpackr-extract'],
  banner: {
    js: "import { createRequire as createBundleRequire } from 'node:module';\nconst require = createBundleRequire(import.meta.url);",
  },
});
copyFileSync('apps/cli/bin/tidepet.cjs', 'dist/bin/tidepet.cjs');
chmodSync('dist/bin/tidepet.cjs', 0o755);
