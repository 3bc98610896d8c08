export const REPORT_DATA_ID = 'report-data';
export function summaryIdOf(petIndex) {
    return `summary-${petIndex + 1}`;
}
