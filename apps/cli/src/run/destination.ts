import { PetError } from '@tidepet/core';
import type { LogLocation } from '@tidepet/log';
import { openRecorder, type Recorder, type RecorderOptions } from '@tidepet/runtime';
import type { Context } from '../context.js';
import { locateLog } from '../input/address.js';

const MAX_SIBLINGS = 1000;
const TAKEN_CODES = ['log-exists', 'log-locked', 'not-a-log'];

export interface OpenedLog {
  readonly recorder: Recorder;
  /** The log on this machine. */
  readonly address: string;
  /** Called once the recorder has closed. */
  finish(): Promise<void>;
}

export type RecorderSettings = Omit<RecorderOptions, keyof LogLocation>;

/** `run`, then `run-2`, `run-3`…, and with an extension `run-2.html`. */
export function siblingOf(path: string, attempt: number): string {
  if (attempt === 1) return path;
  return path.replace(/[\\/]+$/, '').replace(/(?<=[^\\/])(\.[A-Za-z]+)?$/, `-${attempt}$1`);
}

/** A retried job finds its log there already, and writes a numbered sibling. */
export async function openFreeLog(
  context: Context,
  out: string,
  settings: RecorderSettings,
): Promise<OpenedLog> {
  for (let attempt = 1; ; attempt++) {
    const address = siblingOf(out, attempt);
    const { store, name } = await locateLog(context, address);
    try {
      const recorder = await openRecorder({ ...settings, store, name });
      return { recorder, address, finish: () => store.close() };
    } catch (error) {
      await store.close();
      const isTaken = error instanceof PetError && TAKEN_CODES.includes(error.code);
      if (!isTaken || attempt === MAX_SIBLINGS) throw error;
    }
  }
}
