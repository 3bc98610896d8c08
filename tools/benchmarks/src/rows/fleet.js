import { join } from 'node:path';
import { NatsServer, startNatsCluster } from '@tidepet/test-support/nats';
import { measureCatchUp, measureMessageRate } from '../fleet/capacity.js';
import { PET_COUNT, readyFleet } from '../fleet/fleet.js';
import { measureLive } from '../fleet/live.js';
import { scratchDirectory } from '../harness/scratch.js';
async function measureOn(title, servers) {
    const results = [];
    try {
        for (const [index, part] of [measureLive, measureCatchUp, measureMessageRate].entries()) {
            const fleet = await readyFleet(servers, `part-${index}`);
            results.push(...(await part(fleet).finally(() => fleet.close())));
        }
    }
    finally {
        await Promise.all(servers.map((server) => server.kill()));
    }
    return results.map((result) => ({
        ...result,
        name: `${PET_COUNT} pets, ${title}: ${result.name}`,
    }));
}
export async function measure() {
    const directory = scratchDirectory();
    const single = await NatsServer.prepare(join(directory, 'single'));
    return [
        ...(await measureOn('one NATS server', [await single.start()])),
        ...(await measureOn('three replicas', await startNatsCluster(directory))),
    ];
}
