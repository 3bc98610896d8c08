import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Makes a program in `src` runnable, and returns its path. */
export async function bundle(name) {
  const outfile = pathOf(`dist/${name}.js`);
  await build({
    entryPoints: [pathOf(`src/${name}.ts`)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    // Some bundled CommonJS libraries require Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    external: ['fs-native-extensions', 'msgpackr', 'protobufjs'],
  });
  return outfile;
}
