import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from './paths.js';
/** The built command; `npm test` builds it first. */
export const TIDEPET_BIN = join(ROOT, 'dist/bin/tidepet.cjs');
/** What the CI service sets must not leak into the command under test, nor be written to. */
function ownEnvironment() {
    const isOwn = (name) => !/^(GITHUB_|GITLAB_|CI_|TIDEPET_)/.test(name);
    return Object.fromEntries(Object.entries(process.env).filter(([name]) => isOwn(name)));
}
export async function runTidepet(args, { input = '', cwd, env } = {}) {
    const options = { cwd, env: { ...ownEnvironment(), ...env } };
    const child = spawn(process.execPath, [TIDEPET_BIN, ...args], options);
    // The command may exit without reading its input.
    child.stdin.on('error', () => undefined).end(input);
    const [stdout, stderr] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, 'close'),
    ]);
    return { code: child.exitCode, stdout, stderr };
}
