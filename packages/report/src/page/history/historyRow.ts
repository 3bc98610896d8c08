import type { RunOutcome } from '@tidepet/projections';

/** One run in the table of a report. A figure that is not known is null. */
export interface HistoryRow {
  readonly name: string;
  readonly outcome: RunOutcome | 'unreadable';
  /** Why it did not succeed, or cannot be read. */
  readonly reason: string | null;
  readonly labels: Readonly<Record<string, string>>;
  readonly startEpochMs: number | null;
  readonly durationMs: number | null;
  /** Of the tokens that have a price. */
  readonly costUsd: number | null;
  readonly costKind: 'reported' | 'estimated' | 'partial' | null;
  readonly toolCalls: number | null;
  readonly failedToolCalls: number | null;
  /** The id of its replay, if the report holds that. */
  readonly petId?: string | undefined;
}

/** The element holds the rows as JSON, gzipped, in base64. */
export const HISTORY_DATA_ID = 'history-data';
export const REPLAYS_ID = 'replays';
export const ROWS_AT_ONCE = 200;

export function hasFailed({ outcome }: HistoryRow): boolean {
  return outcome === 'failed' || outcome === 'stopped' || outcome === 'interrupted';
}

/** Such as `2026-12-25 17:24`. It is in UTC, so that every reader sees the same days. */
export function utcTimeOf(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 16).replace('T', ' ');
}
