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
export const MANIFEST = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
/** Each importable name, such as `tidepet/core`, with its declaration file. */
export const SUBPATHS = Object.entries(MANIFEST.exports).flatMap(([subpath, target]) => {
    if (typeof target === 'string')
        return [];
    return [{ name: subpath.replace('.', 'tidepet'), types: target.types }];
});
export function folderInProject() {
    return mkdtempSync(join(PROJECT, 'work-'));
}
/** Gives its standard output. It rejects, with all that was printed, unless the program succeeds. */
export async function succeed(cwd, program, ...args) {
    const isForeign = (name) => FOREIGN_VARIABLE.test(name);
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isForeign(name)));
    try {
        return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
    }
    catch (error) {
        const { message, stdout } = error;
        throw new Error(`${message}\n${stdout}`, { cause: error });
    }
}
/** Checks files as a strict user's project would, the package's own declarations included. */
export function typeCheck(cwd, files) {
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const flags = '--noEmit --strict --module nodenext --target es2023 --types node'.split(' ');
    return succeed(cwd, process.execPath, tsc, ...flags, ...files);
}
