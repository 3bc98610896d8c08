import { PetError } from '@tidepet/core';
import { openLog, type LogLocation, type LogReader } from '@tidepet/log';
import type { PluginHost } from '@tidepet/plugin-api';
import { COMPANION_SUFFIX } from '@tidepet/recorder';
import { from, lastValueFrom, mergeMap, toArray } from 'rxjs';
import { findCandidates } from './findCandidates.js';
import {
  isStoreUrl,
  isWholeStoreUrl,
  locateLog,
  openStore,
  pathOf,
  providerOf,
  urlIn,
} from './input/address.js';
import { commonFolderOf, runNameOf } from './runNames.js';

/** A server's retention takes old pets away bit by bit. That is no fault. */
const EXPIRED_CODES = ['history-trimmed', 'log-not-found'];
const UNBORN_CODES = ['log-empty', 'log-not-found'];

export interface LogPlace {
  /** Its name on a server, or its path from the folder that was searched. */
  readonly name: string;
  readonly address: string;
}

export interface FoundLog extends LogPlace {
  readonly location: LogLocation;
  readonly hasWriter: boolean | undefined;
  /** Opens the log for as long as `use` takes. */
  read<Result>(use: (reader: LogReader) => Promise<Result>): Promise<Result>;
}

export interface ReadLogsOptions {
  readonly host: PluginHost;
  readonly onUnreadable: (error: PetError, log: LogPlace) => void;
  readonly onWarning?: ((warning: PetError) => void) | undefined;
  /** How many logs are used at once. With the default of one, they go in the order of their names. */
  readonly concurrency?: number | undefined;
}

/** A log that has no events yet is no run. Once its writer is gone, it is a run that was lost. */
export function isBeingCreated(error: unknown, hasWriter: boolean | undefined): boolean {
  if (!(error instanceof PetError)) return false;
  return hasWriter
    ? UNBORN_CODES.includes(error.code)
    : hasWriter !== false && error.code === 'log-empty';
}

/** The logs under a folder, at any depth, and the folders that could not be searched. */
export function logsUnder(folder: string): (LogPlace & { readonly error?: PetError })[] {
  const root = pathOf(folder);
  const { candidates, unreadable } = findCandidates([root]);
  const common = commonFolderOf([root]);
  return [...candidates.filter(({ kind }) => kind === 'log'), ...unreadable]
    .map((found) => ({ ...found, name: runNameOf(found.path, common), address: found.path }))
    .sort((left, right) => (left.name < right.name ? -1 : 1));
}

/**
 * Uses each log under a folder or on a server, or the one that a URL names. A log that fails does
 * not hide the others.
 */
export async function readLogs<Result>(
  address: string,
  use: (log: FoundLog) => Promise<Result>,
  { host, onUnreadable, onWarning, concurrency = 1 }: ReadLogsOptions,
): Promise<Result[]> {
  const codecs = host.all('codecs');
  const server = (await isWholeStoreUrl(host, address))
    ? await openStore(host, address)
    : undefined;

  async function placesOf(): Promise<ReturnType<typeof logsUnder>> {
    if (!isStoreUrl(address)) return logsUnder(address);
    if (server === undefined)
      return [{ name: providerOf(host, address).locate(address).name, address }];
    const names = (await server.list()).filter((name) => !name.endsWith(COMPANION_SUFFIX));
    return names.map((name) => ({ name, address: urlIn(address, name) }));
  }

  async function useLog(place: LogPlace & { readonly error?: PetError }): Promise<Result[]> {
    const location = server
      ? { store: server, name: place.name }
      : await locateLog(host, place.address);
    const read: FoundLog['read'] = async (useReader) => {
      const reader = await openLog({ ...location, codecs, onWarning });
      return useReader(reader).finally(() => reader.close());
    };
    let hasWriter: boolean | undefined;
    try {
      if (place.error) throw place.error;
      hasWriter = await location.store.hasWriter?.(location.name);
      return [await use({ ...place, location, hasWriter, read })];
    } catch (error) {
      if (!(error instanceof PetError)) throw error;
      if (server && EXPIRED_CODES.includes(error.code)) onWarning?.(error);
      else if (!isBeingCreated(error, hasWriter)) onUnreadable(error, place);
      return [];
    } finally {
      if (server === undefined) await location.store.close();
    }
  }

  try {
    const results$ = from(await placesOf()).pipe(mergeMap(useLog, concurrency), toArray());
    return (await lastValueFrom(results$)).flat();
  } finally {
    await server?.close();
  }
}
