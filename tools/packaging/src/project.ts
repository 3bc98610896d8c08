import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '@tidepet/test-support';

/** A user's project, with the packed package installed in it. */
export const PROJECT = process.env.PACKED_PROJECT ?? '';
export const INSTALLED_COMMAND = join(PROJECT, 'node_modules/.bin/tidepet');

/** What CI, Jest and the npm that started the tests have set. */
const FOREIGN_VARIABLE = /^(GITHUB_|TIDEPET_|NODE_OPTIONS$|npm_config_(loglevel|local_prefix)$)/;

interface Manifest {
  readonly version: string;
  readonly devDependencies: Readonly<Record<string, string>>;
  readonly exports: Readonly<Record<string, string | { readonly types: string }>>;
}

export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as Manifest;

/** Each importable name, such as `tidepet/core`, with its declaration file. */
export const SUBPATHS = Object.entries(MANIFEST.exports).flatMap(([subpath, target]) => {
  if (typeof target === 'string') return [];
  return [{ name: subpath.replace('.', 'tidepet'), types: target.types }];
});

export function folderInProject(): string {
  return mkdtempSync(join(PROJECT, 'work-'));
}

/** Gives its standard output. It rejects, with all that was printed, unless the program succeeds. */
export async function succeed(cwd: string, program: string, ...args: string[]): Promise<string> {
  const isForeign = (name: string): boolean => FOREIGN_VARIABLE.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isForeign(name)));
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    const { message, stdout } = error as { message: string; stdout: string };
    throw new Error(`${message}\n${stdout}`, { cause: error });
  }
}

/** Checks files as a strict user's project would, the package's own declarations included. */
export function typeCheck(cwd: string, files: readonly string[]): Promise<string> {
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  const flags = '--noEmit --strict --module nodenext --target es2023 --types node'.split(' ');
  return succeed(cwd, process.execPath, tsc, ...flags, ...files);
}

/** Each value that the installed package exports, as its entry and its name. */
export async function exportedValues(): Promise<[entry: string, name: string][]> {
  const program = `
    const values = [];
    for (const entry of process.argv.slice(1)) {
      for (const name of Object.keys(await import(entry))) values.push([entry, name]);
    }
    console.log(JSON.stringify(values));`;
  const entries = SUBPATHS.map(({ name }) => name);
  const args = ['--input-type=module', '--eval', program, ...entries];
  return JSON.parse(await succeed(PROJECT, process.execPath, ...args)) as [string, string][];
}
