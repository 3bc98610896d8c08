import { readFile } from 'node:fs/promises';
import type { LogReader } from '@tidepet/log';
import { eventsOf, summarise, summaryMarkdown, type Summary } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { logInMemory, usingInput, type InputOptions } from '../input/openInput.js';
import { petSetAt, readPetSet } from '../input/petSet.js';
import { UsageError } from '../io/exit.js';
import { isStream, refuseOverwrite, writeOutput } from '../io/outputFile.js';
import { byStart, petSetMarkdown, summarisePetSet } from '../summary/petSetSummary.js';
import { summariseInput, type Summarised } from '../summary/summariseInput.js';
import { REPORT_NAME_ADVICE, reportFormatOf } from './reportFormat.js';
import { reportHtml } from './reportHtml.js';

export interface ReportOptions extends InputOptions {
  readonly out: string;
  readonly skin?: string | undefined;
  readonly force?: boolean | undefined;
}

type Report = Summarised & { readonly text: string };

interface Snapshot {
  readonly reader: LogReader;
  readonly summary: Summary;
}

/** A log may still be growing, and the page and its gates must see the same events. */
async function snapshotOf(log: LogReader): Promise<Snapshot> {
  const reader = await logInMemory(eventsOf(log));
  return { reader, summary: await summarise(eventsOf(reader)) };
}

function readAsset(name: string): Promise<string> {
  return readFile(new URL(`../report/${name}`, import.meta.url), 'utf8');
}

async function htmlReport(
  context: Context,
  address: string,
  options: ReportOptions,
): Promise<Report> {
  const skin = context.skin(options.skin);
  const assets = { script: await readAsset('player.js'), style: await readAsset('player.css') };
  const storeAddress = await petSetAt(address);
  if (storeAddress === undefined) {
    const { reader, summary } = await usingInput(context, address, options, async (input) =>
      snapshotOf(await input.reader()),
    );
    // The input's own name is part of a path, and a report is for publishing.
    const pets = [{ title: summary.labels.job ?? summary.format, events: eventsOf(reader) }];
    return { summary, unreadableCount: 0, text: await reportHtml({ pets, skin, assets }) };
  }
  const set = await readPetSet(context, storeAddress, snapshotOf);
  const snapshots = set.pets.toSorted((left, right) => byStart(left.summary, right.summary));
  const pets = snapshots.map(({ name, reader }) => ({ title: name, events: eventsOf(reader) }));
  return {
    summary: summarisePetSet(snapshots.map(({ name, summary }) => ({ name, ...summary }))),
    unreadableCount: set.unreadableCount,
    text: await reportHtml({ pets, skin, assets }),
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
