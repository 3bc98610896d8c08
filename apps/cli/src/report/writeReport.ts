import { petSetAt } from '@tidepet/node/internal';
import {
  byStart,
  packLog,
  petSetMarkdown,
  reportPage,
  summarisePetSet,
} from '@tidepet/report/internal';
import { eventsOf, summaryMarkdown } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { readPetSet } from '../input/petSet.js';
import { usingInput, type InputOptions } from '../input/usingInput.js';
import { UsageError } from '../io/exit.js';
import { isStream, refuseOverwrite, writeOutput } from '../io/outputFile.js';
import { withProgress } from '../io/progress.js';
import { summariseInput, type Summarised } from '../summary/summariseInput.js';
import { REPORT_NAME_ADVICE, reportFormatOf } from './reportFormat.js';

export interface ReportOptions extends InputOptions {
  readonly out: string;
  readonly skin?: string | undefined;
  readonly force?: boolean | undefined;
}

type Report = Summarised & { readonly text: string };

/** Each log is read once, so the page and the gates agree even while it grows. */
async function htmlReport(
  context: Context,
  address: string,
  options: ReportOptions,
): Promise<Report> {
  const skin = context.skin(options.skin);
  const projections = context.host.projections;
  const storeAddress = await petSetAt(address);
  if (storeAddress === undefined) {
    // The input's own name is no title: it is part of a path, and a report is for publishing.
    const run = await usingInput(context, address, options, (input) =>
      packLog(withProgress('Reading', input.events()), { projections, hasWriter: input.hasWriter }),
    );
    return { summary: run.summary, unreadableCount: 0, text: await reportPage([run], skin) };
  }
  const { pets, unreadableCount } = await readPetSet(
    context,
    storeAddress,
    (reader, { hasWriter }) =>
      packLog(withProgress('Reading', eventsOf(reader)), { projections, hasWriter }),
  );
  const runs = pets
    .toSorted((left, right) => byStart(left.summary, right.summary))
    .map((pet) => ({ ...pet, title: pet.name }));
  return {
    summary: summarisePetSet(runs.map(({ name, summary }) => ({ name, ...summary }))),
    unreadableCount,
    text: await reportPage(runs, skin),
  };
}

async function markdownReport(
  context: Context,
  address: string,
  options: ReportOptions,
): Promise<Report> {
  const summarised = await summariseInput(context, address, options);
  const { summary } = summarised;
  return {
    ...summarised,
    text: 'pets' in summary ? petSetMarkdown(summary) : summaryMarkdown(summary),
  };
}

export async function writeReport(
  context: Context,
  address: string,
  options: ReportOptions,
): Promise<Summarised> {
  const { out, force } = options;
  const format = reportFormatOf(out);
  if (format === undefined && !(await isStream(out))) {
    throw new UsageError('A report is HTML or Markdown.', REPORT_NAME_ADVICE);
  }
  await refuseOverwrite(out, force);
  const makeReport = format === 'html' ? htmlReport : markdownReport;
  const { text, ...summarised } = await makeReport(context, address, options);
  await writeOutput(out, [text], force);
  return summarised;
}
