import { isRecord, PetError } from '@tidepet/core';

export function unreachable(cause?: unknown): PetError {
  return new PetError({
    code: 'daemon-unreachable',
    message: 'The daemon does not answer.',
    remedy:
      'Start it with `tidepet daemon --detach`. A page of another origin needs --allow-origin.',
    cause,
  });
}

export function isUnreachable(error: unknown): boolean {
  return error instanceof PetError && error.code === 'daemon-unreachable';
}

/** A refusal, as the server's own typed error. */
export function errorOf(body: unknown): PetError {
  const error = isRecord(body) && isRecord(body.error) ? body.error : body;
  if (!isRecord(error) || typeof error.code !== 'string') return unreachable();
  return new PetError({
    code: error.code,
    message: String(error.message),
    check: typeof error.check === 'string' ? error.check : undefined,
    remedy: String(error.remedy),
  });
}

export function logReplaced(log: string): PetError {
  return new PetError({
    code: 'log-replaced',
    message: 'The server now has another log of this name.',
    place: { log },
    remedy: 'Choose the pet again, or reload the page.',
  });
}
