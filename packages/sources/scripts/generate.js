// Compiles proto/otlp.proto into decoders, in src/otlp/generated or in the folder that is given.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pbjs from 'protobufjs-cli/pbjs.js';

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const outFolder = process.argv[2] ?? inPackage('src/otlp/generated');
const UNUSED_PARTS = ['create', 'encode', 'verify', 'convert', 'delimited', 'typeurl', 'service'];

mkdirSync(outFolder, { recursive: true });
await promisify(pbjs.main)([
  ...['--target', 'static-module', '--wrap', 'esm', '--root', 'otlp', '--dts', '--null-semantics'],
  ...UNUSED_PARTS.map((part) => `--no-${part}`),
  ...['--out', join(outFolder, 'schema.js'), inPackage('proto/otlp.proto')],
]);
