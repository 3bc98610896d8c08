import type { RunFigures } from '@tidepet/projections/history';
import type { Candidate } from './findCandidates.js';
import type { Ledger } from './ledger/ledgerBuilder.js';

/** What is private about a session's file. It is shown only to the user who lists it. */
export interface SessionClues {
  readonly runId?: string | undefined;
  readonly project?: string | undefined;
  /** It is a subagent's, and is read by itself only if no session has led to it. */
  readonly isSideFile?: boolean | undefined;
  /** It is a subagent's, and its parent's own file tells of all its work. */
  readonly isInParent?: boolean | undefined;
  /** It is a fork that was read whole, and its own work began at this moment. */
  readonly forkedAtEpochMs?: number | undefined;
}

/** The files that a reading was made from. The cache may give it for as long as their stamps last. */
export interface Dependencies {
  /** Of the log, or of the file together with its subagents' files. */
  readonly stamp: string;
  readonly subagentPaths?: readonly string[] | undefined;
  /** Where another subagent's file could appear. */
  readonly nearbyPaths?: readonly string[] | undefined;
  readonly nearbyStamp?: string | undefined;
}

/** Why a run cannot be read. */
export interface Fault {
  readonly code: string;
  readonly message: string;
  readonly check?: string | undefined;
}

/** What a candidate turned out to be. With no figures and no fault, it is no run. */
export interface Reading extends SessionClues, Partial<Ledger> {
  /** Left out if the reading must not be kept, as that of a log with a writer. */
  readonly dependencies?: Dependencies | undefined;
  readonly figures?: RunFigures | undefined;
  /** The whole summary as JSON. Few callers need it, so it is parsed only for them. */
  readonly summaryJson?: Uint8Array | undefined;
  /** A log's. */
  readonly codec?: string | undefined;
  readonly fault?: Fault | undefined;
  readonly warnings?: readonly Fault[] | undefined;
}

export interface ReadingTask extends Candidate {
  /** The stamp of an earlier reading. If it holds, only the new dependencies are given, and no figures. */
  readonly earlierStamp?: string | undefined;
  /** It is a subagent's file that no session has led to. */
  readonly isOrphan?: boolean | undefined;
}
