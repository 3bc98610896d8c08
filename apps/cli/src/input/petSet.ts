import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PetError } from '@tidepet/core';
import { openLog, type LogReader } from '@tidepet/log';
import { isLogDirectory } from '@tidepet/store-file';
import type { Context } from '../context.js';
import { warn } from '../io/messages.js';
import { isServerUrl, isStoreUrl, openStore } from './address.js';

async function holdsLogs(folder: string): Promise<boolean> {
  const isLog = (path: string): Promise<boolean> => isLogDirectory(path).catch(() => false);
  if (await isLog(folder)) return false;
  for (const name of await readdir(folder).catch(() => [])) {
    if (await isLog(join(folder, name))) return true;
  }
  return false;
}

/** The store's address, if this names many pets: a daemon's folder, a folder of logs or a server. */
export async function petSetAt(address: string): Promise<string | undefined> {
  if (isStoreUrl(address)) return isServerUrl(address) ? address : undefined;
  const petsFolder = join(address, 'pets');
  const found = await stat(petsFolder).catch(() => undefined);
  if (found?.isDirectory()) return petsFolder;
  return (await holdsLogs(address)) ? address : undefined;
}

export interface PetSet<Result> {
  readonly pets: readonly (Result & { readonly name: string })[];
  /** Each was reported with a warning. */
  readonly unreadableCount: number;
}

/** Reads each pet in turn. One that cannot be read does not hide the others. */
export async function readPetSet<Result>(
  context: Context,
  storeAddress: string,
  read: (reader: LogReader) => Promise<Result>,
): Promise<PetSet<Result>> {
  const store = await openStore(context, storeAddress);
  const codecs = context.host.all('codecs');
  const pets: (Result & { name: string })[] = [];
  let unreadableCount = 0;
  try {
    for (const name of await store.list()) {
      try {
        const reader = await openLog({ store, name, codecs, onNotice: warn });
        pets.push({ name, ...(await read(reader).finally(() => reader.close())) });
      } catch (error) {
        if (!(error instanceof PetError)) throw error;
        // A pet that is being born has no events yet.
        if (error.code === 'log-empty') continue;
        warn(error);
        unreadableCount++;
      }
    }
  } finally {
    await store.close();
  }
  return { pets, unreadableCount };
}
