import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../bootstrap/prepareCheckout.js';
import { setOutputs } from './setOutputs.js';

const NOT_SOURCE = ['.git', '.nx', '.agents', 'node_modules', 'dist'];

const { RUNNER_TEMP, GITHUB_PATH, GITHUB_JOB, GITHUB_RUN_ATTEMPT } = process.env;
const home = join(RUNNER_TEMP, 'tidepet-action');
const copy = join(home, 'source');
const bin = join(home, 'bin');

// The checkout may lie in the workspace, where the agent would see the build, and could delete it.
if (!existsSync(copy)) {
  cpSync(ROOT, copy, { recursive: true, filter: (path) => !NOT_SOURCE.includes(basename(path)) });
}
// Both do nothing when the job has used this action before.
for (const script of ['install.js', 'build.js']) {
  execFileSync(process.execPath, [join(copy, 'tools/bootstrap', script)], { stdio: 'inherit' });
}
rmSync(bin, { recursive: true, force: true });
mkdirSync(bin);
symlinkSync(join(copy, 'dist/bin/tidepet.cjs'), join(bin, 'tidepet'));
appendFileSync(GITHUB_PATH, `${bin}\n`);

// The jobs of a matrix share their name, and a second upload under one name is refused.
const folder = mkdtempSync(join(home, `tidepet-${GITHUB_JOB}-${GITHUB_RUN_ATTEMPT}-`));
setOutputs({ folder, 'artifact-name': basename(folder) });
