import type { BigIntStats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { ignoring } from '../errors.js';

export type FileIdentity = Pick<BigIntStats, 'dev' | 'ino' | 'size'>;

/** An open file takes writes even after it is deleted, so only its path can show that it is gone. */
export async function isAtPath(path: string, file: FileIdentity): Promise<boolean> {
  const found = await stat(path, { bigint: true }).catch(ignoring('ENOENT', 'ENOTDIR'));
  return found?.ino === file.ino && found.dev === file.dev && found.size === file.size;
}
