import { statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PetError, systemCodeOf } from '@tidepet/core';
import type { LogHeader, LogLocation, Store } from '@tidepet/log';
import type { PluginHost } from '@tidepet/plugin-api';
import { openLiveRecorder, type LiveRecorder, type RecorderOptions } from '@tidepet/recorder';
import { connectPlugins } from './connectPlugins.js';
import { isStoreUrl, locateLog, MAX_SIBLINGS, providerOf, siblingOf } from '@tidepet/history';
import { RestoringWriter, type LogFolder } from './restoringWriter.js';

const TAKEN_CODES = ['log-exists', 'log-locked', 'not-a-log'];
/** The pauses grow, and add up to about 45 s, so that they outlast a long clean-up. */
const MAX_RESTARTS = 60;
const RESTART_STEP_MS = 25;

/** Such as `.`, whose sibling would be a hidden folder. */
const NAMELESS = /(^|[\\/])\.\.?[\\/]*$/;

export interface OpenedLog {
  readonly recorder: LiveRecorder;
  /** Ends the log, and frees what was opened for it. */
  close(): Promise<void>;
  /** It changes if the folder is deleted, and something else takes its place. */
  address(): string;
}

type RecorderSettings = Omit<RecorderOptions, keyof LogLocation>;

/** No sibling of such a path can be made either. */
function isBelowFile(path: string): boolean {
  return statSync(dirname(path), { throwIfNoEntry: false })?.isFile() === true;
}

/** The agent may delete the folder just as it is made. */
function hasVanished(error: unknown): boolean {
  if (!(error instanceof PetError)) return false;
  return (
    ['log-not-found', 'log-vanished'].includes(error.code) || systemCodeOf(error.cause) === 'ENOENT'
  );
}

/** A retried job finds its log there already, and writes a numbered sibling. */
async function atFirstFree<Result>(
  host: PluginHost,
  out: string,
  open: (location: LogLocation, address: string) => Promise<Result>,
): Promise<Result> {
  let restarts = 0;
  for (let attempt = 1; ;) {
    const address = siblingOf(NAMELESS.test(out) ? resolve(out) : out, attempt);
    const location = await locateLog(host, address);
    try {
      return await open(location, address);
    } catch (error) {
      await location.store.close();
      if (hasVanished(error) && ++restarts <= MAX_RESTARTS) {
        await sleep(restarts * RESTART_STEP_MS);
        continue;
      }
      const isTaken = error instanceof PetError && TAKEN_CODES.includes(error.code);
      if (!isTaken || attempt++ === MAX_SIBLINGS || isBelowFile(address)) throw error;
    }
  }
}

export function openFreeLog(
  host: PluginHost,
  out: string,
  settings: RecorderSettings,
): Promise<OpenedLog> {
  let latestAddress = out;
  async function createFolder(
    { store, name }: LogLocation,
    address: string,
    header: LogHeader,
  ): Promise<LogFolder> {
    const path = join(providerOf(host, address).locate(address).storeAddress, name);
    const writer = await store.create(name, header);
    latestAddress = address;
    return { path, store, name, writer };
  }

  function restoringStore(location: LogLocation, address: string): Store {
    const create: Store['create'] = async (_name, header) =>
      new RestoringWriter(await createFolder(location, address, header), () =>
        atFirstFree(host, latestAddress, (...place) => createFolder(...place, header)),
      );
    return { ...location.store, create };
  }

  return atFirstFree(host, out, async (location, address) => {
    const store = isStoreUrl(address) ? location.store : restoringStore(location, address);
    const options = { ...settings, ...location, store };
    const recorder = await openLiveRecorder(options);
    latestAddress = address;
    const disconnect = connectPlugins(recorder, options);
    const close = (): Promise<void> =>
      recorder
        .close()
        .finally(disconnect)
        .finally(() => store.close());
    return { recorder, close, address: () => latestAddress };
  });
}
