import { PetError } from '@tidepet/core';
import { openLog, type LogReader } from '@tidepet/log';
import { openStore } from '@tidepet/node/internal';
import type { Context } from '../context.js';
import { warn } from '../io/messages.js';

export interface PetSet<Result> {
  readonly pets: readonly (Result & { readonly name: string })[];
  /** Each was reported with a warning. */
  readonly unreadableCount: number;
}

/** Reads each pet in turn. One that cannot be read does not hide the others. */
export async function readPetSet<Result>(
  context: Context,
  storeAddress: string,
  read: (reader: LogReader, hasWriter: boolean | undefined) => Promise<Result>,
): Promise<PetSet<Result>> {
  const store = await openStore(context.host, storeAddress);
  const codecs = context.host.all('codecs');
  const pets: (Result & { name: string })[] = [];
  let unreadableCount = 0;
  try {
    for (const name of await store.list()) {
      try {
        const hasWriter = await store.hasWriter?.(name);
        const reader = await openLog({ store, name, codecs, onNotice: warn });
        pets.push({ name, ...(await read(reader, hasWriter).finally(() => reader.close())) });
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
