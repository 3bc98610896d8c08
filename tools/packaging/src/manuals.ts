import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from '@jest/globals';
import { ROOT } from '@tidepet/test-support';
import { folderInProject } from './project.js';

const TODAY = 'today';

/** The released commits, oldest first. Their manuals must keep working with today's package. */
const VERSIONS = ['de9bc7b', '32cc8d7', TODAY];
const MANUAL_PATHS = ['README.md', 'docs', 'tools/examples'];

function isInHistory(commit: string): boolean {
  return spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status === 0;
}

/** One suite for each version, from `first` on. A shallow clone skips the releases, by name. */
export function describeManuals(
  title: string,
  suite: (version: string) => void,
  first = 'de9bc7b',
): void {
  for (const version of VERSIONS.slice(VERSIONS.indexOf(first))) {
    const name = `${title} of ${version}`;
    if (version === TODAY || isInHistory(version)) describe(name, () => suite(version));
    else test.skip(`${name} (needs that commit)`, () => undefined);
  }
}

/** A copy of that version's pages and examples, inside the user's project. */
function copyManual(version: string): string {
  const folder = folderInProject();
  if (version === TODAY) {
    mkdirSync(join(folder, 'tools'));
    for (const path of MANUAL_PATHS) {
      cpSync(join(ROOT, path), join(folder, path), { recursive: true });
    }
    return folder;
  }
  const options = { cwd: ROOT, maxBuffer: 2 ** 26 };
  const input = execFileSync('git', ['archive', version, ...MANUAL_PATHS], options);
  execFileSync('tar', ['-x', '-C', folder], { input });
  return folder;
}

/** Gives the folder of a fresh copy. */
export function copyExamples(version: string): string {
  return join(copyManual(version), 'tools/examples');
}

export interface Sample {
  /** A file name that says which page it is from. */
  readonly file: string;
  readonly code: string;
}

/** The TypeScript and JavaScript blocks of a version's pages. */
export function samplesOf(version: string): Sample[] {
  const folder = copyManual(version);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return paths
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) => {
      const blocks = readFileSync(join(folder, page), 'utf8').matchAll(/^```(ts|js)\n(.*?)^```/gms);
      return [...blocks].map(([, extension, code], index) => ({
        file: `${page.replaceAll('/', '-')}-${index + 1}.${extension}`,
        code: `${code}\nexport {};\n`,
      }));
    });
}
