import { describeError, PetError } from '@tidepet/core';
import { formatCount } from '@tidepet/projections';

export function recordingStopped(cause: unknown): PetError {
  const known = cause instanceof PetError ? cause : undefined;
  return new PetError({
    code: 'recording-stopped',
    message: 'Recording has stopped. The command is not affected.',
    place: known?.place,
    check: known
      ? `${known.message} [${known.code}] ${known.check ?? ''}`.trim()
      : describeError(cause),
    remedy: known?.remedy ?? 'Check the disk, and any plugins.',
    cause,
  });
}

/** Only our own errors are known to quote nothing of the agent's. */
export function sourceFailed(sourceName: string, cause: unknown): PetError {
  if (cause instanceof PetError) return cause;
  return new PetError({
    code: 'plugin-failed',
    message: `The source ${sourceName} failed on a line.`,
    remedy: 'Check its plugin.',
    cause,
  });
}

export function recordsSkipped(count: number): PetError {
  return new PetError({
    code: 'skipped-records',
    message: `Skipped ${formatCount(count, 'record')} of an unknown type.`,
    remedy: 'Nothing, if they are log lines. A newer Tidepet may know newer types.',
  });
}

export function commandStopped(reason: string, survivorCount = 0): PetError {
  const survivors =
    survivorCount === 0 ? '' : ` Of its processes, ${survivorCount} could not be ended.`;
  return new PetError({
    code: 'command-stopped',
    message: `Tidepet stopped the command.${survivors}`,
    check: reason,
    remedy: 'The log shows what the agent did until then.',
  });
}
