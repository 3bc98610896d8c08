import { afterAll, expect, test } from '@jest/globals';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { createLog, openLog, startShipping, verifyLog } from '@tidepet/log';
import { demoEvents } from '@tidepet/runtime';
import { createFileStore } from '@tidepet/store-file';
import { describeNeeding, temporaryDirectory } from '@tidepet/test-support';
import { eventually, startNatsCluster } from '@tidepet/test-support/nats';
import { createNatsStore } from './index.js';
/** Elections take seconds, and many more on a machine that is busy. Nothing here is timed. */
const PATIENCE_MS = 240000;
async function collect(reader, frames = [], options = {}) {
    for await (const batch of reader.read(options))
        frames.push(...batch);
    return frames;
}
async function verify(location) {
    const reader = await openLog({ ...location, codecs: [protobufCodec] });
    return verifyLog(reader).finally(() => reader.close());
}
describeNeeding(['nats-server'], 'a cluster of three', () => {
    const cleanUps = [];
    afterAll(async () => {
        for (const cleanUp of cleanUps.reverse())
            await cleanUp();
    });
    function fleetAt(server) {
        const store = createNatsStore({ address: server.address, replicas: 3, timeoutMs: PATIENCE_MS });
        cleanUps.push(() => store.close());
        return { store, name: 'job' };
    }
    /** The stream's leader, once the other two have caught up with it. */
    async function leaderOf(servers) {
        const { cluster } = await servers[0].manage(({ streams }) => streams.info('tidepet'));
        const isWhole = cluster.replicas.filter(({ current }) => current).length === 2;
        return isWhole && servers.find(({ name }) => name === cluster.leader);
    }
    test("loses and repeats nothing when the stream's leader is killed in mid-run", async () => {
        const servers = await startNatsCluster(temporaryDirectory());
        cleanUps.push(() => Promise.all(servers.map((server) => server.kill())));
        const header = { formatVersion: 1, codec: 'json', logId: '00'.repeat(16) };
        await fleetAt(servers[0]).store.create('first', header);
        const leader = await eventually(() => leaderOf(servers));
        // The shipper and the follower know only the leader's address, so they lose their server too.
        const local = { store: createFileStore({ directory: temporaryDirectory() }), name: 'job' };
        const [birth, ...events] = demoEvents();
        const writer = await createLog({ ...local, codec: protobufCodec, birth });
        const openTarget = async () => fleetAt(leader);
        const shipping = startShipping({ from: local, openTarget, intervalMs: 0 });
        cleanUps.push(() => shipping.finish(0));
        await eventually(() => shipping.status.shippedFrames);
        const follower = await fleetAt(leader).store.openReader('job');
        const followed = [];
        const following = collect(follower, followed, { follow: true });
        const [third, half] = [Math.floor(events.length / 3), Math.floor(events.length / 2)];
        for (const event of events.slice(0, third))
            await writer.append([event]);
        await eventually(() => followed.length > third);
        for (const [index, event] of events.slice(third).entries()) {
            await writer.append([event]);
            if (third + index === half)
                await leader.kill();
        }
        await writer.close();
        expect(await shipping.finish(PATIENCE_MS)).toMatchObject({ unshippedFrames: 0 });
        const written = await collect(await local.store.openReader('job'));
        const survivor = servers.find((server) => server !== leader);
        const remote = fleetAt(survivor);
        expect(await collect(await remote.store.openReader('job'))).toEqual(written);
        expect(await verify(remote)).toEqual({ ...(await verify(local)), problems: [] });
        await eventually(() => followed.length >= written.length);
        await follower.close();
        expect(await following).toEqual(written);
        // A reader would pass over a repeat, so the messages themselves are counted.
        const storedCount = await eventually(() => survivor.manage(countStoredFrames));
        expect(storedCount).toBe(written.length);
    }, 2 * PATIENCE_MS);
});
async function countStoredFrames({ streams }) {
    let count = 0;
    for (let seq = 1;;) {
        const message = await streams.getMessage('tidepet', { seq, next_by_subj: 'tidepet.job' });
        if (message === null)
            return count;
        count += Number(message.header.get('Tidepet-At').split(' ')[2]);
        seq = message.seq + 1;
    }
}
