import { isDeepStrictEqual } from 'node:util';
import { startEpochMsOf } from '@tidepet/projections/history';
import { isLogDirectory } from '@tidepet/store-file';
import { hostWithDefaults } from './defaults.js';
import { isStoreUrl, locateLog, pathOf, urlIn } from './input/address.js';
import { holdsManyRuns } from './input/storeAt.js';
import type { ListedRun } from './listedRun.js';
import { listRuns, type ListRunsOptions } from './listRuns.js';
import { siblingOf } from './sibling.js';

/** GitLab gives each attempt a link of its own, and a runner that is kept sees many commits. */
const VARYING_LABELS = { jobUrl: '', commit: '' };

function ranTogether(left: ListedRun, right: ListedRun): boolean {
  const startOf = (run: ListedRun): number => startEpochMsOf(run) ?? NaN;
  const endOf = (run: ListedRun): number => startOf(run) + (run.durationMs ?? 0);
  return startOf(left) < endOf(right) && startOf(right) < endOf(left);
}

/** Other jobs get numbered names too: those with other labels, or of a matrix on one server. */
function isRetryOf(earlier: ListedRun, later: ListedRun): boolean {
  const jobOf = ({ labels }: ListedRun): object => ({ ...labels, ...VARYING_LABELS });
  const isMatrix = later.labels.job !== undefined && ranTogether(earlier, later);
  return isDeepStrictEqual(jobOf(earlier), jobOf(later)) && !isMatrix;
}

/** Leaves out each log that was tried again. A retry of `run` is named `run-2`, and then `run-3`. */
export function lastAttempts(runs: readonly ListedRun[]): ListedRun[] {
  const logs = new Map(runs.filter(({ kind }) => kind === 'log').map((run) => [run.name, run]));
  const retried = new Set<ListedRun>();
  for (const [name, first] of logs) {
    let earlier = first;
    for (let attempt = 2; ; attempt++) {
      const later = logs.get(siblingOf(name, attempt));
      if (later === undefined || !isRetryOf(earlier, later)) break;
      retried.add(earlier);
      earlier = later;
    }
  }
  return runs.filter((run) => !retried.has(run));
}

/** The log at this address, and then each of its numbered siblings. */
async function siblingsAt(address: string, { plugins }: ListRunsOptions): Promise<string[]> {
  const addresses: string[] = [];
  if (!isStoreUrl(address)) {
    const next = (): string => siblingOf(pathOf(address), addresses.length + 1);
    while (await isLogDirectory(next()).catch(() => false)) addresses.push(next());
    return addresses;
  }
  const { store, name } = await locateLog(hostWithDefaults(plugins), address);
  const names = new Set(await store.list().finally(() => store.close()));
  const server = address.replace(/\/[^/?]*(?=\?|$)/, '');
  const next = (): string => siblingOf(name, addresses.length + 1);
  while (names.has(next())) addresses.push(urlIn(server, next()));
  return addresses;
}

/** The address of the last attempt of the job whose log this is. It may be one that cannot be read. */
export async function lastAttemptAt(address: string, options: ListRunsOptions): Promise<string> {
  const [first, ...siblings] = (await holdsManyRuns(hostWithDefaults(options.plugins), address))
    ? []
    : await siblingsAt(address, options);
  if (first === undefined || siblings.length === 0) return address;
  const runAt = async (other: string): Promise<ListedRun | undefined> =>
    (await listRuns([other], { ...options, cacheDirectory: false })).runs[0];
  let last = { address, run: await runAt(first) };
  for (const sibling of siblings) {
    const run = await runAt(sibling);
    if (last.run === undefined || (run && !isRetryOf(last.run, run))) break;
    last = { address: sibling, run };
  }
  return last.address;
}
