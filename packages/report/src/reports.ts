import type { Skin } from '@tidepet/dots';
import {
  summarise,
  summaryMarkdown,
  type EventStream,
  type SummariseOptions,
} from '@tidepet/projections';
import { packLog } from './packLog.js';
import { reportPage } from './reportPage.js';

export interface ReportOptions extends SummariseOptions {
  readonly title?: string | undefined;
}

export interface HtmlReportOptions extends ReportOptions {
  /** The default is the whale. */
  readonly skin?: Skin | undefined;
}

/** One page that holds a run's summary and its replay, and loads nothing. */
export async function htmlReport(
  events: EventStream,
  { title, skin, ...options }: HtmlReportOptions = {},
): Promise<string> {
  return reportPage([{ title, ...(await packLog(events, options)) }], skin);
}

/** A run's summary, as for a CI job's page or a comment. */
export async function markdownReport(
  events: EventStream,
  { title, ...options }: ReportOptions = {},
): Promise<string> {
  return summaryMarkdown(await summarise(events, options), title);
}
