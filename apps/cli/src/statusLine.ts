// `tidepet status --line` is bundled by itself, since a prompt waits for it.
import { parseArgs } from 'node:util';
import { printStatusLine } from './watch/printStatusLine.js';

const options = { line: { type: 'boolean' }, dir: { type: 'string' } } as const;

process.stdout.on('error', () => undefined);
void printStatusLine(parseArgs({ args: process.argv.slice(3), options }).values.dir);
