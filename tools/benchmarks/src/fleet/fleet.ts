import type { LogHeader, Store } from '@tidepet/log';
import { createNatsStore } from '@tidepet/store-nats';
import { eventually, type NatsServer } from '@tidepet/test-support/nats';

export const PET_COUNT = 200;
export const PET_NAMES = Array.from({ length: PET_COUNT }, (_, index) => `job-${index}`);
export const HEADER: LogHeader = { formatVersion: 1, codec: 'protobuf', logId: '00'.repeat(16) };

/** One stream on real servers. */
export interface Fleet {
  /** A store with a connection of its own, as each CI job has. */
  connect(): Store;
  /** What one replica holds, by the server's own count. */
  usage(): Promise<{ readonly messages: number; readonly bytes: number }>;
  close(): Promise<void>;
}

/** Resolves once the stream takes messages, so that no election is measured. */
export async function readyFleet(servers: readonly NatsServer[], stream: string): Promise<Fleet> {
  const stores: Store[] = [];
  const nextServer = (): NatsServer => servers[stores.length % servers.length] as NatsServer;
  function connect(): Store {
    const { address } = nextServer();
    const store = createNatsStore({ address, stream, replicas: servers.length });
    stores.push(store);
    return store;
  }
  await eventually(() => connect().create('first', HEADER));
  return {
    connect,
    usage: async () => (await nextServer().manage(({ streams }) => streams.info(stream))).state,
    close: async () => void (await Promise.all(stores.map((store) => store.close()))),
  };
}
