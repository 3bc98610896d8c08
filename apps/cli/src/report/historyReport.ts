import { stat } from 'node:fs/promises';
import { isServerUrl, petSetAt, type ListedRun, type RunList } from '@tidepet/history';
import {
  historyPage,
  packLog,
  petSetMarkdown,
  reportPage,
  shownName,
  summarisePetSet,
  type PackedRun,
} from '@tidepet/report/internal';
import { isLogDirectory } from '@tidepet/store-file';
import type { Context } from '../context.js';
import { findRuns, type RunFlags } from '../history/findRuns.js';
import { usingInput } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { warn } from '../io/messages.js';
import { withProgress } from '../io/progress.js';
import type { Summarised } from '../summary/summariseInput.js';

export type Report = Summarised & { readonly text: string };

/** It is a server, or a folder that is not one log. */
export async function holdsManyRuns(address: string): Promise<boolean> {
  if (isServerUrl(address)) return true;
  const found = await stat(address).catch(() => undefined);
  return found?.isDirectory() === true && !(await isLogDirectory(address));
}

/** A file's name holds its session's id, and its folders tell of the project. So files get numbers. */
function withPublicNames({ runs, unreadable }: RunList): RunList {
  let fileCount = runs.filter(({ kind }) => kind === 'file').length;
  return {
    runs: runs.map((run) => {
      const name = run.kind === 'log' ? shownName(run.name) : `${run.format} ${fileCount--}`;
      return { ...run, name };
    }),
    unreadable: unreadable.map((run) => {
      return { ...run, name: run.kind === 'log' ? shownName(run.name) : 'a file or a folder' };
    }),
  };
}

function pack(context: Context, { address }: ListedRun): Promise<PackedRun | undefined> {
  const { projections } = context.host;
  const packed = usingInput(context, address, { onWarning: () => undefined }, (input) =>
    packLog(withProgress('Reading', input.events()), { projections, hasWriter: input.hasWriter }),
  );
  return packed.catch((error) => void warn(error));
}

async function pageOf(context: Context, list: RunList, skinName?: string): Promise<string> {
  const skin = context.skin(skinName);
  const { runs } = list;
  // The rest of a fault may name a path or a machine.
  const unreadable = list.unreadable.map(({ name, error }) => ({ name, cause: error.message }));
  if (runs.length > 1 || unreadable.length > 0) {
    return historyPage({ runs, unreadable, pack: (run) => pack(context, run) }, skin);
  }
  const [only] = runs;
  const packed = only && (await pack(context, only));
  return reportPage(packed ? [{ ...packed, title: only.name }] : [], skin);
}

export async function historyReport(
  context: Context,
  address: string,
  format: 'html' | 'markdown',
  options: RunFlags & { readonly skin?: string | undefined },
): Promise<Report> {
  const projections = format === 'html' ? undefined : context.host.projections;
  const found = await findRuns(context, [address], options, projections);
  for (const { name, error } of found.unreadable) {
    warn(`${name} cannot be read. ${error.message} [${error.code}] ${error.check ?? ''}`);
  }
  const list = withPublicNames(found);
  const isEmpty = list.runs.length + list.unreadable.length === 0;
  // A daemon that has recorded nothing still has a report, which says so.
  if (isEmpty && (await petSetAt(address)) === undefined) {
    throw new UsageError('No run was found there.', 'See what there is with `tidepet runs`.');
  }
  const summary = summarisePetSet(list.runs.map((run) => ({ name: run.name, ...run.summary() })));
  return {
    summary,
    unreadableCount: list.unreadable.length,
    text: format === 'html' ? await pageOf(context, list, options.skin) : petSetMarkdown(summary),
  };
}
