import { isRecord, PetError, systemCodeOf, type Place } from '@tidepet/core';

const REPAIR = 'Restore the log from a copy, or save the rest with `tidepet repair LOG --out NEW`.';

const CATALOGUE = {
  'torn-tail': [
    'The log ends in an unfinished write.',
    'All that came before it is whole. The next writer cuts it off.',
  ],
  'torn-tail-cut': ['An unfinished write was cut from the end of the log.', 'Nothing to do.'],
  'segment-cut-short': ['The last segment of the log is cut short.', REPAIR],
  'segment-damaged': ['A segment of the log is damaged.', REPAIR],
  'segment-missing': ['A segment of the log is missing.', REPAIR],
  'segment-misplaced': ['A segment of the log is repeated or out of order.', REPAIR],
  'segment-foreign': ['A segment belongs to another log.', REPAIR],
  'log-rewound': [
    'The writer withdrew frames that it could not sync.',
    'Open the log again, and check its disk.',
  ],
  'log-vanished': [
    'The log was deleted or replaced while it was being written.',
    'Keep logs where nothing cleans up, such as outside the working tree. Then record a new one.',
  ],
  'copy-differs': [
    'The converted copy differs from its log, so it was not kept.',
    'Nothing was changed. Use another codec, or check this one with `codecContract`.',
  ],
  'nothing-to-salvage': ['Nothing in this log can be saved.', 'Restore it from a copy.'],
  'not-a-log': [
    'That path holds something other than a Tidepet log.',
    'Choose a new or an empty folder. Only a log is ever replaced.',
  ],
  'disk-full': ['The disk is full.', 'Free some space, then try again.'],
  'disk-failed': [
    'The disk could not be read or written.',
    'Check the path, its permissions and the disk, then try again.',
  ],
  'lock-unavailable': [
    'Logs cannot be locked on this system.',
    'Reinstall Tidepet with its dependencies, or install `flock`. Keep logs on a local disk.',
  ],
} as const satisfies Record<string, readonly [message: string, remedy: string]>;

export type FileErrorCode = keyof typeof CATALOGUE;

const NO_SPACE_CODES = ['ENOSPC', 'EDQUOT', 'EFBIG'];

export function fileError(
  code: FileErrorCode,
  check: string,
  place: Place,
  cause?: unknown,
): PetError {
  const [message, remedy] = CATALOGUE[code];
  return new PetError({ code, message, remedy, check, place, cause });
}

/** Gives a system error a message for people, and lets any other error through. */
export function explainDiskError(error: unknown, log: string): unknown {
  if (error instanceof PetError || !isRecord(error) || typeof error.syscall !== 'string')
    return error;
  const code = String(error.code);
  const check = `The system call ${error.syscall} failed with ${code}.`;
  const kind = NO_SPACE_CODES.includes(code) ? 'disk-full' : 'disk-failed';
  return fileError(kind, check, { log }, error);
}

export async function onDisk<Result>(log: string, action: () => Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    throw explainDiskError(error, log);
  }
}

/** For `catch`: passes over these system errors, and throws any other. */
export function ignoring(...codes: string[]): (error: unknown) => undefined {
  return (error) => {
    if (codes.includes(systemCodeOf(error) ?? '')) return undefined;
    throw error;
  };
}
