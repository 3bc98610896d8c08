import { basename, dirname, sep } from 'node:path';

const ID_START_UNITS = 8;
const EXTENSIONS = /\.jsonl?(?:\.gz|\.zst)?$/i;

/** The deepest folder that holds all these absolute paths, with a separator at its end. */
export function commonFolderOf(paths: readonly string[]): string {
  const [first = [], ...others] = paths.map((path) => path.split(sep));
  const differs = first.findIndex((name, depth) => others.some((path) => path[depth] !== name));
  return (differs < 0 ? first : first.slice(0, differs)).join(sep).replace(/[\\/]?$/, sep);
}

/** A daemon's pets go by their own names, and a file that is named for its run needs no folder. */
export function runNameOf(path: string, commonFolder: string, runId?: string): string {
  if (runId && basename(path).includes(runId.slice(0, ID_START_UNITS))) {
    return basename(path).replace(EXTENSIONS, '');
  }
  if (!path.startsWith(commonFolder) || dirname(path) === `${commonFolder}pets`) {
    return basename(path);
  }
  return path.slice(commonFolder.length).replaceAll(sep, '/');
}
