import { existsSync } from 'node:fs';
import { listRuns, type ListRunsOptions, type RunList } from '@tidepet/history';
import type { Context } from '../context.js';
import { clearProgress, showProgress } from '../io/progress.js';
import type { Labels } from '../labels.js';

export interface RunFlags {
  readonly since?: number | undefined;
  readonly until?: number | undefined;
  readonly label?: Labels | undefined;
}

/** A word that is no path may be a pet's name, as in every other command. */
async function addressOf(word: string): Promise<string> {
  if (/[/\\]/.test(word) || existsSync(word)) return word;
  const { logOfPet } = await import('../input/logOfPet.js');
  return (await logOfPet(word, undefined)) ?? word;
}

/** Lists runs by the command line's flags, with a progress line. */
export async function findRuns(
  { host, usageOptions }: Context,
  words: readonly string[],
  { since, until, label }: RunFlags,
  projections?: ListRunsOptions['projections'],
): Promise<RunList> {
  return listRuns(await Promise.all(words.map(addressOf)), {
    ...usageOptions,
    plugins: host.plugins,
    projections,
    sinceEpochMs: since,
    untilEpochMs: until,
    labels: label,
    onProgress: (readCount, count) => showProgress(() => `Reading… ${readCount} of ${count}`),
  }).finally(clearProgress);
}
