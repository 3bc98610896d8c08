import { logError, type Store } from '@tidepet/log';
import type { PetStream } from './jetstream/petStream.js';
import type { NatsStoreOptions } from './options.js';
import { openReader } from './read/natsReader.js';
import { settingsOf } from './settings.js';
import { createWriter, openWriter } from './write/openWriter.js';

/** A recorder adds a checkpoint each hour even when it is idle. The rest allows for shipping. */
const LONGEST_SILENCE_MS = 70 * 60_000;

/**
 * A store of logs in one JetStream stream, with a subject for each. It connects on first use, and
 * again after an outage. Closing it ends every call that is under way.
 */
export function createNatsStore(options: NatsStoreOptions): Store {
  const settings = settingsOf(options);
  let loading: Promise<PetStream> | undefined;
  let isClosed = false;

  async function stream(): Promise<PetStream> {
    if (isClosed) throw logError('log-closed', 'Its store was closed.');
    // The client is slow to load, and most commands never need it.
    loading ??= import('./jetstream/petStream.js').then(({ PetStream }) => new PetStream(settings));
    return loading;
  }

  return {
    list: async () => (await stream()).listNames(),
    async create(name, header) {
      const pets = await stream();
      const subject = pets.subject(name);
      await pets.ensureExists();
      return createWriter(subject, header);
    },
    openWriter: async (name) => openWriter((await stream()).subject(name)),
    openReader: async (name, open = {}) => openReader((await stream()).subject(name), open),
    // Nothing is locked, so only a long silence shows that a writer has gone.
    async hasWriter(name) {
      const storedEpochMs = await (await stream()).subject(name).lastStoredEpochMs();
      const isSilent =
        storedEpochMs !== undefined && Date.now() - storedEpochMs > LONGEST_SILENCE_MS;
      return isSilent ? false : undefined;
    },
    async close() {
      isClosed = true;
      await (await loading)?.close();
    },
  };
}
