import type { Summary } from '@tidepet/projections';
import type { RunFigures } from '@tidepet/projections/history';
import type { Fault, Reading } from './reading.js';

export interface RunPlace {
  /** A pet's name, a session file's name, or a path from the folder that was listed. */
  readonly name: string;
  readonly kind: 'log' | 'file';
  /** Its absolute path, or the address that it was found by. A server's may hold a password. */
  readonly address: string;
}

/** Its name, address and project are private: show them only to the user who listed it. */
export interface ListedRun extends RunPlace, RunFigures {
  /** The last part of a session's working folder. */
  readonly project: string | null;
  /** A log's codec. */
  readonly codec?: string | undefined;
  /** Damage that was worked around, so that its figures may be too low. */
  readonly warnings: readonly Fault[];
  /** All of its summary, which is slower to get than the figures. */
  summary(): Summary;
}

export interface UnreadableRun extends RunPlace {
  readonly error: Fault;
}

export interface PlacedReading extends RunPlace {
  readonly reading: Reading;
}

const decoder = new TextDecoder();

export function listedRunsOf(all: readonly PlacedReading[]): ListedRun[] {
  return all.flatMap(({ name, kind, address, reading }) => {
    const { figures, summaryJson, codec, project = null, warnings = [] } = reading;
    if (figures === undefined) return [];
    const summary = (): Summary => ({
      ...(JSON.parse(decoder.decode(summaryJson)) as Summary),
      labels: figures.labels,
    });
    // A spread that adds keys would be many times slower.
    return Object.assign({ name, kind, address, codec, project, warnings, summary }, figures);
  });
}

export function unreadableRunsOf(all: readonly PlacedReading[]): UnreadableRun[] {
  return all.flatMap(({ reading: { fault }, ...place }) =>
    fault ? { ...place, error: fault } : [],
  );
}
