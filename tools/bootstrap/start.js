import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfStale, installIfStale, ROOT } from './prepareCheckout.js';

installIfStale();
buildIfStale();

// npm moves to the checkout; paths in the arguments mean the folder that the user was in.
process.chdir(process.env.INIT_CWD ?? process.cwd());
process.argv[1] = join(ROOT, 'dist/bin/tidepet.cjs');
await import(pathToFileURL(process.argv[1]).href);
