import { summarise, summaryMarkdown, } from '@tidepet/projections';
import { packLog } from './packLog.js';
import { reportPage } from './reportPage.js';
/** One page that holds a run's summary and its replay, and loads nothing. */
export async function htmlReport(events, { title, skin, projections } = {}) {
    return reportPage([{ title, ...(await packLog(events, { projections })) }], skin);
}
/** A run's summary, as for a CI job's page or a comment. */
export async function markdownReport(events, { title, projections } = {}) {
    return summaryMarkdown(await summarise(events, { projections }), title);
}
