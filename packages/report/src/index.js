export { htmlReport, markdownReport } from './reports.js';
