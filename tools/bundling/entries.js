import { readFileSync } from 'node:fs';

export const manifest = JSON.parse(readFileSync('package.json', 'utf8'));

/** The manifest's `exports` say what is published. Each has a name in dist/lib and a source file. */
export const libraryEntries = Object.values(manifest.exports)
  .filter((target) => typeof target !== 'string')
  .map((target) => ({
    name: target.default.replace('./dist/lib/', '').replace(/\.js$/, ''),
    source: target.types.replace('./dist/types/', 'packages/').replace(/\.d\.ts$/, '.ts'),
  }));
