import { PetError } from '@tidepet/core';
import { openLog, type LogReader } from '@tidepet/log';
import { openStore } from '@tidepet/history';
import type { Context } from '../context.js';
import { warn } from '../io/messages.js';

/** A server's retention takes old pets away bit by bit. That is no fault. */
const EXPIRED_CODES = ['history-trimmed', 'log-not-found'];

interface PetSetOptions {
  readonly onUnreadable?: (error: PetError, name: string) => void;
  /** Whether a log with no events and no writer is unreadable, and not just passed over. */
  readonly countsEmpty?: boolean;
}

export interface PetSet<Result> {
  readonly pets: readonly (Result & { readonly name: string })[];
  /** Each was reported, by default with a warning. */
  readonly unreadableCount: number;
}

/** Reads each pet in turn. One that cannot be read does not hide the others. */
export async function readPetSet<Result>(
  context: Context,
  storeAddress: string,
  read: (
    reader: LogReader,
    pet: { name: string; hasWriter: boolean | undefined },
  ) => Promise<Result>,
  { onUnreadable = warn, countsEmpty = false }: PetSetOptions = {},
): Promise<PetSet<Result>> {
  const store = await openStore(context.host, storeAddress);
  const codecs = context.host.all('codecs');
  const pets: (Result & { name: string })[] = [];
  let unreadableCount = 0;
  try {
    for (const name of await store.list()) {
      const hasWriter = await store.hasWriter?.(name);
      try {
        const reader = await openLog({ store, name, codecs, onWarning: warn });
        const result = await read(reader, { name, hasWriter }).finally(() => reader.close());
        pets.push({ name, ...result });
      } catch (error) {
        if (!(error instanceof PetError)) throw error;
        // A pet that is being born has no events yet.
        if (error.code === 'log-empty' && !(countsEmpty && hasWriter === false)) continue;
        if (EXPIRED_CODES.includes(error.code)) {
          warn(error);
          continue;
        }
        onUnreadable(error, name);
        unreadableCount++;
      }
    }
  } finally {
    await store.close();
  }
  return { pets, unreadableCount };
}
