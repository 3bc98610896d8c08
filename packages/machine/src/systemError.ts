import { describeError, systemCodeOf } from '@tidepet/core';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'Permission is denied.',
  EDQUOT: 'The disk quota is used up.',
  EFBIG: 'The file would be too large.',
  EISDIR: 'It is a folder.',
  ENAMETOOLONG: 'Its name is too long.',
  ENOENT: 'It, or its folder, does not exist.',
  ENOSPC: 'The disk is full.',
  ENOTDIR: 'A part of its path is not a folder.',
  EPERM: 'Permission is denied.',
  EROFS: 'The file system is read-only.',
};

export function describeSystemError(error: unknown): string {
  return CAUSES[systemCodeOf(error) ?? ''] ?? describeError(error);
}
