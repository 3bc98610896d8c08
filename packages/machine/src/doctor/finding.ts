import { describeError, PetError } from '@tidepet/core';

export interface Finding {
  readonly check: string;
  readonly result: 'ok' | 'warning' | 'failed';
  readonly detail: string;
  readonly remedy?: string;
}

export function failedFinding(check: string, error: unknown): Finding {
  if (!(error instanceof PetError))
    return { check, result: 'failed', detail: describeError(error) };
  const { file, directory } = error.place;
  const where = file ?? directory;
  const detail = [error.message, error.check, where && `(${where})`].filter(Boolean).join(' ');
  return { check, result: 'failed', detail, remedy: error.remedy };
}
