export {
  htmlReport,
  markdownReport,
  type HtmlReportOptions,
  type ReportOptions,
} from '@tidepet/report';
