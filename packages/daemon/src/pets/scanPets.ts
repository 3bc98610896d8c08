import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '@tidepet/log';
import { isLogDirectory } from '@tidepet/store-file';
import { from, lastValueFrom, mergeMap } from 'rxjs';

const SCANS_AT_ONCE = 4;
const NEWEST_COUNT = 20;
/** A longer history is listed while the daemon is already at work. */
const MAX_AWAITED_PETS = 500;

export interface ScanOptions {
  readonly directory: string;
  readonly store: Store;
  /** The pets whose agents may still be running. */
  readonly running: readonly string[];
  /** Lists one log. It never rejects, and may be called twice for a name. */
  readonly read: (name: string) => Promise<void>;
  /** For a long history only. `readRest` lists what is left of it. */
  readonly withCache: (readRest: () => Promise<void>) => Promise<void>;
  readonly onWarning: (error: unknown) => void;
}

export interface Scan {
  /** Resolves once the running pets and the newest are listed, and all are if they are few. */
  readonly ready: Promise<void>;
  readonly complete: Promise<void>;
}

function changedAtEpochMs(path: string): number {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return 0;
  }
}

/** A log's folder changes whenever the log is opened or closed. */
function newestOf(directory: string, names: readonly string[]): string[] {
  return names
    .filter((name) => !name.startsWith('.'))
    .map((name) => ({ name, atMs: changedAtEpochMs(join(directory, name)) }))
    .sort((left, right) => right.atMs - left.atMs)
    .slice(0, NEWEST_COUNT)
    .map(({ name }) => name);
}

async function readAll(names: readonly string[], read: ScanOptions['read']): Promise<void> {
  const reads$ = from(names).pipe(mergeMap((name) => read(name), SCANS_AT_ONCE));
  await lastValueFrom(reads$, { defaultValue: undefined });
}

/** Returns whether the history is long. A short one is left to be read whole. */
async function readFirst({ directory, running, read }: ScanOptions): Promise<boolean> {
  const names = readdirSync(directory);
  if (names.length <= MAX_AWAITED_PETS) return false;
  await readAll([...new Set([...running, ...newestOf(directory, names)])], async (name) => {
    if (await isLogDirectory(join(directory, name)).catch(() => false)) await read(name);
  });
  return true;
}

/** Lists the logs that were there at the daemon's start, with those that matter most first. */
export function scanPets(options: ScanOptions): Scan {
  const { store, read, withCache, onWarning } = options;
  const first = readFirst(options).catch(onWarning);
  const readRest = async (): Promise<void> => readAll(await store.list(), read);
  const complete = first
    .then((isLong) => (isLong ? withCache(readRest) : readRest()))
    .catch(onWarning);
  return { ready: first.then((isLong) => (isLong ? undefined : complete)), complete };
}
