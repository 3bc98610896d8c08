import { randomBytes } from 'node:crypto';
import { chmod } from 'node:fs/promises';
import { isRecord } from '@tidepet/core';
import { OWNER_ONLY_FILE, readIfPresent, writeAtomically } from '@tidepet/machine';
import { daemonError } from '../errors.js';
import { parseJson } from './files.js';

const SECRET_BYTES = 32;
const SECRET = /^[\da-f]{64}$/;

/** Both outlast a restart: pets keep their names, and clients their settings. */
export interface Secrets {
  readonly salt: Uint8Array;
  readonly token: string;
}

export function newSecret(): string {
  return randomBytes(SECRET_BYTES).toString('hex');
}

function isSecret(value: unknown): value is string {
  return typeof value === 'string' && SECRET.test(value);
}

export async function readSecrets(file: string): Promise<Secrets> {
  const value = parseJson(await readIfPresent(file));
  const { salt, token } = isRecord(value) ? value : {};
  if (!isSecret(salt) || !isSecret(token)) throw daemonError('daemon-secrets', { file });
  return { salt: Buffer.from(salt, 'hex'), token };
}

/** Only for the holder of the folder's lock. */
export async function readOrCreateSecrets(file: string): Promise<Secrets> {
  if ((await readIfPresent(file)) === undefined) {
    await writeAtomically(file, JSON.stringify({ salt: newSecret(), token: newSecret() }));
  }
  await chmod(file, OWNER_ONLY_FILE);
  return readSecrets(file);
}
