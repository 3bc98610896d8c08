export { htmlReport, markdownReport } from './reports.js';
export type { HtmlReportOptions, ReportOptions } from './reports.js';
