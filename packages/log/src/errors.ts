import { PetError, type Place } from '@tidepet/core';

const REPAIR = 'Run `tidepet verify`, then `tidepet repair` to save the rest into a new log.';

const SHIP_ANEW = 'Ship it under a name that is not taken.';

const CATALOGUE = {
  'log-exists': ['That log already exists.', 'Choose another name, or replace it with --force.'],
  'log-not-found': [
    'There is no such log.',
    'Check the name, or record one with `tidepet import`.',
  ],
  'log-empty': ['This log holds no events.', 'Record or import it again under the same name.'],
  'log-locked': ['Another writer holds this log.', 'Stop that writer, or write to another log.'],
  'log-closed': ['This log is closed.', 'Open it again.'],
  'log-too-new': ['This log has a newer format.', 'Upgrade Tidepet.'],
  'invalid-log-name': ['That is not a name for a log.', 'Choose a plain name.'],
  'invalid-frame': ['A store cannot keep this frame.', 'Give whole ticks that never go back.'],
  'position-conflict': [
    'The log does not end where this writer expects.',
    'Stop any other writer, then open the log again.',
  ],
  'store-retrying': [
    'The store is failing, so the log is trying again.',
    'Check the store. New events wait in memory, and none is lost if it comes back in time.',
  ],
  'store-behind': [
    'The store has been failing for too long, so the log takes no more events.',
    'Check the store, then open the log again. What was acknowledged before is safe.',
  ],
  'history-trimmed': [
    'That part of the log has been trimmed.',
    'Open the log again to start at its oldest checkpoint.',
  ],
  'codec-not-loaded': [
    'The codec of this log is not loaded.',
    'Load the plugin that brings it; `tidepet plugins` lists what is loaded.',
  ],
  'invalid-codec-name': ['That is not a name for a codec.', 'Rename the codec.'],
  'codec-failed': [
    'The codec failed.',
    'Give the codec what it asks for, such as its key. If only part of a log fails, run `tidepet repair`.',
  ],
  'event-too-large': ['An event is too large for a log.', 'Use a smaller body or fewer agent ids.'],
  'unknown-event': ['This is not a type of log event.', 'Append only the documented events.'],
  'newer-events': [
    'This log holds events from a newer Tidepet.',
    'Upgrade Tidepet to read them. A copy that this release converts will lack them.',
  ],
  'codec-without-facts': [
    'This codec cannot store facts, so its logs would lose tokens and outcomes.',
    'Use a built-in codec, or teach this one the `fact` event. `tidepet convert` still reads its logs.',
  ],
  'missing-origin': ['A log must begin with a birth or a checkpoint.', REPAIR],
  'bad-checkpoint': [
    'A checkpoint cannot be used, so replay starts earlier.',
    'No events are lost. `tidepet repair` makes fresh checkpoints.',
  ],
  'checkpoint-differs': ['A checkpoint differs from a replay of the log.', REPAIR],
  'ship-other-log': ['The target holds another log.', SHIP_ANEW],
  'ship-diverged': ['The target holds frames that this log does not.', SHIP_ANEW],
  'ship-gap': ['This log was trimmed past the end of the target.', SHIP_ANEW],
  'ship-failed': ['The log could not be shipped.', 'Finish with `tidepet push LOG URL`.'],
} as const satisfies Record<string, readonly [message: string, remedy: string]>;

export type LogErrorCode = keyof typeof CATALOGUE;

/** The errors that every store and the log share, so that callers can rely on their codes. */
export function logError(
  code: LogErrorCode,
  check: string,
  place?: Place,
  cause?: unknown,
): PetError {
  const [message, remedy] = CATALOGUE[code];
  return new PetError({ code, message, remedy, check, place, cause });
}

export function hasCode(error: unknown, code: LogErrorCode): boolean {
  return error instanceof PetError && error.code === code;
}

/** Anything but an expected failure is a bug, and goes on up. */
export function expectedFailure(error: unknown): PetError {
  if (error instanceof PetError) return error;
  throw error;
}
