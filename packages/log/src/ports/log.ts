import type { LogEvent, OriginEvent, PetError, PetIdentity, WorldFold } from '@tidepet/core';
import type { LogHeader, ReadOptions } from './store.js';

export interface LogWriter {
  readonly pet: PetIdentity;
  /** The latest tick that the log has reached. A new bucket or touch must take effect after it. */
  readonly tick: number;
  /** The tick by which all the input so far has played out. */
  readonly endTick: number;
  /** The position after the last frame that is synced. */
  readonly syncedPosition?: number;
  /** Resolves once the events are synced. The writer adds checkpoints of its own. */
  append(events: readonly LogEvent[]): Promise<void>;
  /** Promises that no input will take effect by `tick`, so that an idle log gets checkpoints. */
  advanceTo(tick: number): Promise<void>;
  /** Says that closing has begun, so that a store that is down is not waited for much longer. */
  hurry(): void;
  close(): Promise<void>;
}

/** The checked events of one frame. */
export interface EventBatch {
  readonly position: number;
  readonly events: readonly LogEvent[];
  /** Why a checkpoint could not be read. Its batch is empty, and reading goes on. */
  readonly problem?: PetError;
  /** How many events of a newer writer were skipped, or read only in part. Absent when none. */
  readonly newerCount?: number;
}

/** A fold, and the position of the first frame that it has not seen. */
export interface SeekPoint {
  readonly fold: WorldFold;
  readonly position: number;
}

export interface LogReader {
  readonly header: LogHeader;
  readonly origin: OriginEvent;
  /** With no `fromPosition`, the first event is the origin. Checkpoints are included. */
  read(options?: ReadOptions): AsyncIterable<EventBatch>;
  /** Starts at the last good checkpoint at or before `tick`, or else at the origin. */
  seek(tick: number): Promise<SeekPoint>;
  close(): Promise<void>;
}
