import { statSync, type BigIntStats } from 'node:fs';
import { systemCodeOf } from '@tidepet/core';

export type FileIdentity = Pick<BigIntStats, 'dev' | 'ino' | 'size'>;

/** An open file takes writes even after it is deleted, so only its path can show that it is gone. */
export async function isAtPath(path: string, file: FileIdentity): Promise<boolean> {
  try {
    // This follows every sync. The system has it in memory, so a thread would cost more than it.
    const found = statSync(path, { bigint: true });
    return found.ino === file.ino && found.dev === file.dev && found.size === file.size;
  } catch (error) {
    if (systemCodeOf(error) === 'ENOENT' || systemCodeOf(error) === 'ENOTDIR') return false;
    throw error;
  }
}
