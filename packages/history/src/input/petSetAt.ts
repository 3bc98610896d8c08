import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isLogDirectory } from '@tidepet/store-file';
import { isServerUrl, isStoreUrl } from './address.js';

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
