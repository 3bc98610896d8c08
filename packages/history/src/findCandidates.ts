import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { sep } from 'node:path';
import { PetError } from '@tidepet/core';
import { describeSystemError } from '@tidepet/machine';
import { COMPANION_SUFFIX } from '@tidepet/recorder';
import { isOwnFile, isSpareCopy, UNFINISHED_FILE } from '@tidepet/store-file';
import { stampOf } from './stamps.js';

const SESSION_NAME = /\.jsonl?(?:\.gz|\.zst)?$/i;
/** They hold many JSON files, and no runs. A Mac adds the last to an archive. */
const SKIPPED_FOLDERS = new Set(['node_modules', '.git', '__MACOSX']);

/** What may be a run. A `file` is one only if it is a session, and a `named` file in any format. */
export interface Candidate {
  readonly kind: 'log' | 'file' | 'named';
  readonly path: string;
  /** A log's, from all its files. */
  readonly stamp?: string;
}

export interface Found {
  readonly candidates: Candidate[];
  readonly unreadable: { readonly path: string; readonly error: PetError }[];
}

function unreadablePath(error: unknown, path?: string): PetError {
  return new PetError({
    code: 'unreadable-input',
    message: 'The input cannot be read.',
    check: describeSystemError(error),
    place: { file: path },
    remedy: 'Check its path and its permissions.',
  });
}

/** Its calls block: for 10,000 small folders, that is several times quicker. */
export function findCandidates(roots: readonly string[]): Found {
  const found: Found = { candidates: [], unreadable: [] };
  const visited = new Set<string>();
  const links: string[] = [];

  function addFile(kind: Candidate['kind'], path: string, realPath: string): void {
    if (!visited.has(realPath)) found.candidates.push({ kind, path });
    visited.add(realPath);
  }

  function entriesOf(path: string): Dirent[] {
    try {
      return readdirSync(path, { withFileTypes: true });
    } catch (error) {
      found.unreadable.push({ path, error: unreadablePath(error) });
      return [];
    }
  }

  function walk(path: string, realPath: string): void {
    if (visited.has(realPath) || isSpareCopy(path)) return;
    visited.add(realPath);
    const entries = entriesOf(path);
    const own = entries.map(({ name }) => name).filter(isOwnFile);
    if (own.length > 0 && path.endsWith(COMPANION_SUFFIX)) return;
    if (own.length > 0 && !own.includes(UNFINISHED_FILE)) {
      const stamp = own.map((name) => `${name}:${stampOf(path + sep + name)}`).join();
      found.candidates.push({ kind: 'log', path, stamp });
    }
    for (const entry of entries) {
      if (SKIPPED_FOLDERS.has(entry.name)) continue;
      const [inner, realInner] = [path + sep + entry.name, realPath + sep + entry.name];
      if (entry.isDirectory()) walk(inner, realInner);
      else if (entry.isSymbolicLink()) links.push(inner);
      else if (entry.isFile() && SESSION_NAME.test(entry.name)) addFile('file', inner, realInner);
    }
  }

  for (const root of roots) {
    try {
      if (statSync(root).isDirectory()) walk(root, realpathSync(root));
      else addFile('named', root, root);
    } catch (error) {
      throw unreadablePath(error, root);
    }
  }
  // Links come last, so that a run keeps its own name, and not one such as `latest`.
  for (const link of links) {
    if (stampOf(link) === undefined) continue;
    const target = statSync(link);
    if (target.isDirectory()) walk(link, realpathSync(link));
    else if (target.isFile() && SESSION_NAME.test(link)) addFile('file', link, realpathSync(link));
  }
  return found;
}
