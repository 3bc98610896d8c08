import { createNatsStore } from '@tidepet/store-nats';
import { eventually } from '@tidepet/test-support/nats';
export const PET_COUNT = 200;
export const PET_NAMES = Array.from({ length: PET_COUNT }, (_, index) => `job-${index}`);
export const HEADER = { formatVersion: 1, codec: 'protobuf', logId: '00'.repeat(16) };
/** Resolves once the stream takes messages, so that no election is measured. */
export async function readyFleet(servers, stream) {
    const stores = [];
    const nextServer = () => servers[stores.length % servers.length];
    function connect() {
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
