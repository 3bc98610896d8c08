import { PetError } from '@tidepet/core';
import {
  compareRuns,
  isStoreUrl,
  selectRuns,
  type ListedRun,
  type RunList,
  type RunSelection,
} from '@tidepet/history';
import { withoutCredentials } from '@tidepet/log';
import { comparisonText } from '@tidepet/projections/history';
import type { Context } from '../context.js';
import { findRuns, type RunFlags } from '../history/findRuns.js';
import { localTimeOf } from '../history/runsText.js';
import { UsageError } from '../io/exit.js';
import { print, printJson, warn } from '../io/messages.js';
import type { Labels } from '../labels.js';

interface CompareOptions extends RunFlags {
  readonly split?: number;
  readonly labelA?: Labels;
  readonly labelB?: Labels;
  readonly json?: boolean;
}

interface Side {
  readonly title: string;
  readonly runs: readonly ListedRun[];
}

function titleOf(address: string | undefined, selection: RunSelection): string {
  const { sinceEpochMs, untilEpochMs, labels = {} } = selection;
  return [
    address && isStoreUrl(address) ? withoutCredentials(address) : (address ?? 'this machine'),
    ...Object.entries(labels).map(([key, value]) => `${key}=${value}`),
    ...(sinceEpochMs === undefined ? [] : [`since ${localTimeOf(new Date(sinceEpochMs))}`]),
    ...(untilEpochMs === undefined ? [] : [`before ${localTimeOf(new Date(untilEpochMs))}`]),
  ].join(', ');
}

function sideOf(address: string | undefined, list: RunList, selection: RunSelection): Side {
  const title = titleOf(address, selection);
  const runs = selectRuns(list.runs, selection);
  if (runs.length > 0) return { title, runs };
  throw new PetError({
    code: 'no-runs',
    message: 'One side of the comparison has no runs.',
    check: `None that can be read was found for: ${title}.`,
    remedy: 'See what there is with `tidepet runs`.',
  });
}

export async function showComparison(
  context: Context,
  addressA: string | undefined,
  addressB: string | undefined,
  { since, until, label, split, labelA, labelB, json }: CompareOptions,
): Promise<undefined> {
  if ((addressB ?? split ?? labelA ?? labelB) === undefined) {
    throw new UsageError(
      'A comparison needs two sides.',
      'Name two runs or folders, or split one with --split 7d, or with --label-a and --label-b.',
    );
  }
  const listA = await findRuns(context, addressA === undefined ? [] : [addressA], {});
  const listB = addressB === undefined ? listA : await findRuns(context, [addressB], {});
  for (const { name, error } of new Set([...listA.unreadable, ...listB.unreadable])) {
    warn(`${name} is left out. ${error.message} ${error.check ?? ''}`);
  }
  const a = sideOf(addressA, listA, {
    sinceEpochMs: since,
    untilEpochMs: split === undefined ? until : Math.min(split, until ?? split),
    labels: { ...label, ...labelA },
  });
  const b = sideOf(addressB ?? addressA, listB, {
    sinceEpochMs: split === undefined ? since : Math.max(split, since ?? split),
    untilEpochMs: until,
    labels: { ...label, ...labelB },
  });
  const comparison = compareRuns(a.runs, b.runs);
  await (json ? printJson(comparison) : print(comparisonText(comparison, [a.title, b.title])));
}
