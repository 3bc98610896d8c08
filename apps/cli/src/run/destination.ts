import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { PetError } from '@tidepet/core';
import type { LogLocation } from '@tidepet/log';
import { openRecorder, type Recorder, type RecorderOptions } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { isStoreUrl, locateLog } from '../input/address.js';
import { MAX_SIBLINGS, siblingOf } from '../io/sibling.js';
import { prepareShipping } from '../shipping.js';

const TAKEN_CODES = ['log-exists', 'log-locked', 'not-a-log'];

/** Such as `.`, whose sibling would be a hidden folder. */
const NAMELESS = /(^|[\\/])\.\.?[\\/]*$/;

export interface DestinationOptions {
  readonly out: string;
  readonly spool?: string;
  /** In milliseconds. */
  readonly shipWait?: number;
}

export interface OpenedLog {
  readonly recorder: Recorder;
  /** The log on this machine. */
  readonly address: string;
  /** It is removed once a server has it. */
  readonly isTemporary?: boolean;
  /** Called once the recorder has closed. */
  finish(): Promise<void>;
}

export type RecorderSettings = Omit<RecorderOptions, keyof LogLocation>;

/** No sibling of such a path can be made either. */
function isBelowFile(path: string): boolean {
  return statSync(dirname(path), { throwIfNoEntry: false })?.isFile() === true;
}

/** A retried job finds its log there already, and writes a numbered sibling. */
async function openFreeLog(
  context: Context,
  out: string,
  settings: RecorderSettings,
): Promise<OpenedLog> {
  for (let attempt = 1; ; attempt++) {
    const address = siblingOf(NAMELESS.test(out) ? resolve(out) : out, attempt);
    const { store, name } = await locateLog(context, address);
    try {
      const recorder = await openRecorder({ ...settings, store, name });
      return { recorder, address, finish: () => store.close() };
    } catch (error) {
      await store.close();
      const isTaken = error instanceof PetError && TAKEN_CODES.includes(error.code);
      if (!isTaken || attempt === MAX_SIBLINGS || isBelowFile(address)) throw error;
    }
  }
}

/** A log that is bound for a server is written on this machine, and shipped from there. */
export async function openDestination(
  context: Context,
  { out, spool, shipWait }: DestinationOptions,
  settings: RecorderSettings,
): Promise<OpenedLog> {
  if (!isStoreUrl(out)) return openFreeLog(context, out, settings);
  const shipment = await prepareShipping(context, { url: out, spool, waitMs: shipWait });
  const log = await openFreeLog(context, shipment.local, settings);
  const finish = (): Promise<void> => log.finish().finally(() => shipment.finish());
  return { ...log, isTemporary: spool === undefined, finish };
}
