import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

export const manifest = readJson('package.json');

/** Each public subpath, such as `audio/node`, with its source file. */
export const libraryEntries = readdirSync('packages').flatMap((name) => {
  const { exports } = readJson(`packages/${name}/package.json`);
  return Object.entries(exports)
    .map(([subpath, file]) => ({
      subpath: posix.join(name, subpath),
      source: posix.join('packages', name, file),
    }))
    .filter(({ source }) => source.endsWith('.ts') && existsSync(source));
});
