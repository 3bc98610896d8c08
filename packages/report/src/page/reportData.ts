import type { Skin } from '@tidepet/dots';
import type { LogFrame } from '@tidepet/log';

/** A log's frames, in the protobuf codec. */
export interface PackedLog {
  readonly frames: readonly (readonly [kind: LogFrame['kind'], tick: number, byteCount: number])[];
  /** The frames' bytes end to end, gzipped, in base64. */
  readonly gzip: string;
}

export interface ReportPet {
  readonly title: string;
  /** Its outcome and duration, for its row in the list. */
  readonly caption: string;
  readonly errors: number;
  /** For an input with no times, how long it plays. */
  readonly durationMs: number;
  readonly log: PackedLog;
}

/** The JSON inside a report. */
export interface ReportData {
  readonly pets: readonly ReportPet[];
  readonly skin?: Skin | undefined;
}

export const REPORT_DATA_ID = 'report-data';

export function summaryIdOf(petIndex: number): string {
  return `summary-${petIndex + 1}`;
}
