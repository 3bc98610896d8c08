import type { LogEvent, PetError, TouchKind } from '@tidepet/core';
import type { Codec, LogLocation } from '@tidepet/log';
import type { Observable } from 'rxjs';
import type {
  Clock,
  FactDefinition,
  FactOptions,
  Plugin,
  Source,
  StopAgent,
  UsageOptions,
  UsageReport,
} from '@tidepet/plugin-api';
import type { AgentLoop } from './agentLoop.js';
import type { CompanionStorage } from './companions/runCompanions.js';

/** The pet stops showing open work after this long. Unless it is a call, it also ends as `unknown`. */
export const WORK_TIMEOUT_MS = 30 * 60_000;
export const WAIT_TIMEOUT_MS = 8 * 3_600_000;
/** Past this, the oldest open work ends as `unknown`. */
export const MAX_OPEN_SPANS = 1024;

export interface RecorderOptions extends LogLocation, UsageOptions {
  /** For a new log. */
  readonly codec: Codec;
  /** What feeds it, such as `claude-hooks`. */
  readonly format: string;
  /** Keeps hashes from being guessed. Use the same one to resume. Defaults to a random one. */
  readonly salt?: Uint8Array | undefined;
  /** With these, a log that exists is resumed, in its own codec. Without them it is refused. */
  readonly resumeCodecs?: readonly Codec[] | undefined;
  readonly clock?: Clock | undefined;
  readonly labels?: Readonly<Record<string, string>> | undefined;
  /** When a new log begins, if that was before now. */
  readonly startedAtEpochMs?: number | undefined;
  readonly wild?: boolean | undefined;
  readonly workTimeoutMs?: number | undefined;
  /** For how long an append that the store rejects is tried again. The default is a minute. */
  readonly retryMs?: number | undefined;
  /** Each one's `react` is called. */
  readonly plugins?: readonly Plugin[] | undefined;
  /** Where `run.companion` keeps its logs. By default, in this log's store and codec. */
  readonly companions?: CompanionStorage | undefined;
  /** Becomes a reaction's `run.stop`. */
  readonly stopAgent?: StopAgent | undefined;
  /** The tool names that `startWork` may store and show. Any other is stored as `tool`. */
  readonly builtInTools?: readonly string[] | undefined;
  /** Told of a fault that was worked around, and of a write that failed with no caller waiting. */
  readonly onWarning?: ((warning: PetError) => void) | undefined;
}

/** Turns live input into a log. Once a write has failed for good, every later one is refused. */
export interface Recorder extends AgentLoop {
  /** Each event, once it is synced. It completes on closing, and errors if the store fails for good. */
  readonly events$: Observable<LogEvent>;
  /** The present, on the log's clock. */
  readonly nowMs: number;
  readonly openSpanCount: number;
  /**
   * Reads one record at once, and returns false if its type is unknown. It throws what the source
   * throws for a bad record, and the recorder carries on.
   */
  record(source: Source, record: unknown): boolean;
  /** Resolves once the fact is synced. One that does not match its definition rejects. */
  recordFact<Data>(
    fact: FactDefinition<Data>,
    data: NoInfer<Data>,
    options?: FactOptions,
  ): Promise<void>;
  /** Reports what one reply of a model used, for an agent loop in this process. */
  recordUsage(report: UsageReport): Promise<void>;
  /** Resolves once all that was recorded so far is synced. It does not wait for a bucket. */
  flush(): Promise<void>;
  touch(kind: TouchKind, x: number, y: number): Promise<void>;
  /** Ends open work as `unknown`, seals the last bucket and writes the log's end. */
  close(): Promise<void>;
}
