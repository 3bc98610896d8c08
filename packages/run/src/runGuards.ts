import type { BirthEvent, LogEvent, PetError } from '@tidepet/core';
import { systemClock, type StopAgent } from '@tidepet/plugin-api';
import { Reactions, ReactionStates } from '@tidepet/recorder';
import {
  delay,
  filter,
  interval,
  merge,
  Subject,
  take,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import { guardPlugin } from './guards/guardPlugin.js';
import { recordFlags, type Limits } from './guards/limits.js';
import { notEnforced, stopUnseen, type Obstacle } from './guards/notEnforced.js';

/** How long after its first output, or else its start, a command should have printed a record. */
const AFTER_OUTPUT_MS = 1000;
const AFTER_START_MS = 30_000;
/** A command may print a banner, or install its agent, before the first record. It gets longer to live. */
const STOP_AFTER_OUTPUT_MS = 15_000;
const STOP_AFTER_START_MS = 60_000;
const READER_CHECK_MS = 100;

const ORIGIN: BirthEvent = {
  type: 'birth',
  pet: { expressionVersion: 2, wild: false, format: 'unknown', timing: 'arrival', labels: {} },
};

/**
 * Runs the guards from the command's start. A recorder would run them only while there is a log,
 * and a command may hang before its first record, or after the disk has filled.
 */
export class RunGuards {
  readonly #reactions: Reactions;
  readonly #output = new Subject<void>();
  readonly #recordFlags: readonly string[];
  readonly #onWarning: (warning: PetError) => void;
  readonly #stopUnseen: (obstacle: Obstacle) => void;
  readonly #awaitingRecord: Subscription;
  readonly #awaitingStop: Subscription;

  constructor(
    printsNoRecords: boolean,
    limits: Limits,
    stop: StopAgent,
    onWarning: (warning: PetError) => void,
    isOutputBackedUp: () => boolean,
  ) {
    // A command that waits for the reader of its output is not silent.
    const backedUp$ = interval(READER_CHECK_MS).pipe(filter(isOutputBackedUp));
    const plugin = guardPlugin(limits, merge(this.#output, backedUp$));
    const startMs = systemClock.nowMs();
    const writeNothing = (): void => undefined;
    this.#reactions = new Reactions(
      {
        name: 'run',
        pet: ORIGIN.pet,
        clock: systemClock,
        nowMs: () => Math.round(systemClock.nowMs() - startMs),
        // Guards that can stop the agent leave the stop's fact to the one who does it.
        addFact: writeNothing,
        addTouch: writeNothing,
        flush: () => Promise.resolve(),
        stop,
        onWarning,
      },
      new ReactionStates([plugin], ORIGIN),
    );
    this.#reactions.start(plugin);
    this.#recordFlags = recordFlags(limits);
    this.#onWarning = onWarning;
    this.#stopUnseen = (obstacle) => stopUnseen(limits, obstacle, stop);
    const overdue = (afterOutputMs: number, afterStartMs: number): Observable<unknown> =>
      merge(
        this.#output.pipe(take(1), delay(afterOutputMs)),
        timer(printsNoRecords ? 0 : afterStartMs),
      ).pipe(take(1));
    this.#awaitingRecord = overdue(AFTER_OUTPUT_MS, AFTER_START_MS).subscribe(() =>
      this.#warnOf('unrecognised'),
    );
    this.#awaitingStop = overdue(STOP_AFTER_OUTPUT_MS, STOP_AFTER_START_MS).subscribe(() =>
      this.#stopUnseen('unrecognised'),
    );
  }

  sawOutput(): void {
    this.#output.next();
  }

  sawRecord(): void {
    this.#stopWaiting();
  }

  add(event: LogEvent): void {
    this.#reactions.add(event);
  }

  recordingStopped(): void {
    this.#stopWaiting();
    this.#warnOf('unrecorded');
    this.#stopUnseen('unrecorded');
  }

  close(): void {
    if (!this.#awaitingRecord.closed) this.#warnOf('unrecognised');
    this.#stopWaiting();
    this.#reactions.close();
  }

  #stopWaiting(): void {
    this.#awaitingRecord.unsubscribe();
    this.#awaitingStop.unsubscribe();
  }

  #warnOf(obstacle: Obstacle): void {
    if (this.#recordFlags.length > 0) this.#onWarning(notEnforced(this.#recordFlags, obstacle));
  }
}
