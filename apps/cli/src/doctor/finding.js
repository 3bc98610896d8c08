import { describeError, PetError } from '@tidepet/core';
export function failedFinding(check, error) {
    if (!(error instanceof PetError))
        return { check, result: 'failed', detail: describeError(error) };
    const { file, directory } = error.place;
    const where = file ?? directory;
    const detail = [error.message, error.check, where && `(${where})`].filter(Boolean).join(' ');
    return { check, result: 'failed', detail, remedy: error.remedy };
}
