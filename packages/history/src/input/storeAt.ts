import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { PluginHost } from '@tidepet/plugin-api';
import { createFileStore, isLogDirectory } from '@tidepet/store-file';
import { isStoreUrl, isWholeStoreUrl, pathOf } from './address.js';

async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() === true;
}

/** True for a whole store, and for a folder that is not itself a log. Anything else is one run. */
export async function holdsManyRuns(host: PluginHost, address: string): Promise<boolean> {
  if (isStoreUrl(address)) return isWholeStoreUrl(host, address);
  const path = pathOf(address);
  return (await isFolder(path)) && !(await isLogDirectory(path));
}

/** The store that can be served from here: a server, a daemon's `pets`, or a folder of logs. */
export async function storeAt(host: PluginHost, address: string): Promise<string | undefined> {
  if (!(await holdsManyRuns(host, address))) return undefined;
  if (isStoreUrl(address)) return address;
  const directory = pathOf(address);
  if (await isFolder(join(directory, 'pets'))) return join(directory, 'pets');
  return (await createFileStore({ directory }).list()).length > 0 ? address : undefined;
}
