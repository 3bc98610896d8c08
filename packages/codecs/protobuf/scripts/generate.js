// Compiles proto/tidepet.proto into src/generated, or into the folder that is given.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import pbjs from 'protobufjs-cli/pbjs.js';

const packageFolder = fileURLToPath(new URL('..', import.meta.url));
const outFolder = process.argv[2] ?? join(packageFolder, 'src/generated');
const outFile = join(outFolder, 'schema.js');
const UNUSED_PARTS = ['create', 'verify', 'convert', 'delimited', 'typeurl', 'service'];

mkdirSync(outFolder, { recursive: true });
// Static code, because reflection needs eval, which a strict content security policy forbids.
await promisify(pbjs.main)([
  ...['--target', 'static-module', '--wrap', 'esm', '--root', 'tidepet', '--dts'],
  ...['--force-number', '--null-semantics'],
  ...UNUSED_PARTS.map((part) => `--no-${part}`),
  ...['--out', outFile, join(packageFolder, 'proto/tidepet.proto')],
]);

// --force-number changes only the types. An absent 64-bit field must be a number too.
const LONG_DEFAULT = /\$util\.Long \? \$util\.Long\.fromBits\(0,0,\w+\) : 0/g;
writeFileSync(outFile, readFileSync(outFile, 'utf8').replace(LONG_DEFAULT, '0'));
