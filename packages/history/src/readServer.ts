import { openLog, type Store } from '@tidepet/log';
import { eventsOf, summarise } from '@tidepet/projections';
import { from, lastValueFrom, mergeMap, toArray } from 'rxjs';
import { hostWithDefaults } from './defaults.js';
import { isServerUrl, locateLog, openStore } from './input/address.js';
import type { Reading } from './reading.js';
import { faultyReading, readingOf, type ReaderOptions } from './runReader.js';

const READS_AT_ONCE = 8;
const EXPIRED_CODES = ['history-trimmed', 'log-not-found'];

/** A server's retention takes old pets away bit by bit. That is no fault. */
function unlessExpired(error: unknown): Reading {
  const reading = faultyReading(error);
  return EXPIRED_CODES.includes(reading.fault?.code ?? '') ? {} : reading;
}

/** Every log on a server, or the one that the address names. Nothing is cached. */
export async function readServer(
  address: string,
  { plugins, projections }: ReaderOptions,
): Promise<{ name: string; reading: Reading }[]> {
  const host = hostWithDefaults(plugins);
  const one = isServerUrl(address) ? undefined : await locateLog(host, address);
  const store: Store = one?.store ?? (await openStore(host, address));

  async function read(name: string): Promise<Reading> {
    const hasWriter = await store.hasWriter?.(name);
    const reader = await openLog({ store, name, codecs: host.all('codecs') });
    const summary = summarise(eventsOf(reader), { projections, hasWriter });
    return readingOf(await summary.finally(() => reader.close()));
  }

  try {
    const readings$ = from(one ? [one.name] : await store.list()).pipe(
      mergeMap(
        async (name) => ({
          name,
          reading: await read(name).catch(one ? faultyReading : unlessExpired),
        }),
        READS_AT_ONCE,
      ),
      toArray(),
    );
    return await lastValueFrom(readings$);
  } finally {
    await store.close();
  }
}
