import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { protobufCodec } from '@tidepet/codec-protobuf';
import { hostWithDefaults, printWarning } from '@tidepet/node/internal';
import { browserLink, startServer } from '@tidepet/server';
import { decodeOtlpRequest, dropInvalidOtlpItems, encodeOtlpStatus } from '@tidepet/sources';
import { createFileStore } from '@tidepet/store-file';
import { portsToTry, writeAddress } from './folder/address.js';
import { createFolder, inFolder, lockFolder } from './folder/lock.js';
import { daemonPaths } from './folder/paths.js';
import { readOrCreateSecrets } from './folder/secrets.js';
import { createIngest } from './pets/ingest.js';
import { RecordedPets } from './pets/recordedPets.js';
import { Shipper } from './shipping.js';
import { viewingOptions } from './startViewer.js';
const DEFAULT_MAX_LIVE_PETS = 1000;
const DEFAULT_IDLE_MS = 5 * 60000;
const DEFAULT_SHIP_WAIT_MS = 10000;
/** With a very long history, the daemon takes events while it is still listing the old pets. */
const SCAN_WAIT_MS = 2000;
const OTLP_WIRE = {
    decodeRequest: decodeOtlpRequest,
    dropInvalidItems: dropInvalidOtlpItems,
    encodeStatus: encodeOtlpStatus,
};
function createShipper(options) {
    const { paths, shipTo: to, shipWaitMs: waitMs = DEFAULT_SHIP_WAIT_MS, onNotice } = options;
    if (to === undefined)
        return undefined;
    const from = createFileStore({ directory: paths.pets });
    const wait = { waitMs, givesUpIfUnreached: options.shipWaitMs === undefined };
    return new Shipper({ from, to, markerDirectory: paths.unshipped, ...wait, onNotice });
}
function openPets(options, salt, shipper) {
    return new RecordedPets({
        directory: options.paths.pets,
        salt,
        codec: options.codec ?? protobufCodec,
        codecs: options.pluginHost.all('codecs'),
        plugins: options.pluginHost.plugins,
        labels: options.labels ?? {},
        maxLivePets: options.maxLivePets ?? DEFAULT_MAX_LIVE_PETS,
        idleMs: options.idleMs ?? DEFAULT_IDLE_MS,
        onNotice: options.onNotice,
        onOpened: (name) => shipper?.opened(name),
        onClosed: (name) => shipper?.closed(name),
    });
}
async function startLocked(options, unlock) {
    const { paths, pluginHost, port } = options;
    const { salt, token } = await inFolder(paths, () => readOrCreateSecrets(paths.secrets));
    const ports = port === undefined ? await inFolder(paths, () => portsToTry(paths)) : [port];
    const shipper = createShipper(options);
    const pets = openPets(options, salt, shipper);
    const onProbe = (name) => shipper?.exclude(name);
    const ingest = createIngest({ pets, sources: pluginHost.all('sources'), salt, onProbe });
    let server;
    let flushing;
    let onFlushed;
    const flushed = new Promise((resolve) => (onFlushed = resolve));
    // The server outlives the logs, so that it can answer the request to stop.
    const stopped = flushed.finally(() => server?.close());
    const flush = async () => {
        const report = { ...(await pets.close()), unshipped: (await shipper?.close()) ?? [] };
        await rm(paths.address, { force: true }).catch(() => undefined);
        unlock();
        onFlushed(report);
        return report;
    };
    const onStop = () => (flushing ??= flush());
    const stop = () => onStop().then(() => stopped);
    try {
        const recording = { pets, ingest, otlp: OTLP_WIRE, onStop };
        server = await startServer({ ...viewingOptions(options), ...recording, token, ports });
        const address = { url: server.url, token, pid: process.pid };
        await Promise.race([pets.ready, sleep(SCAN_WAIT_MS, undefined, { ref: false })]);
        await inFolder(paths, () => writeAddress(paths, address));
        void pets.ready.then(() => (flushing ? undefined : shipper?.resume()));
        return { address, link: browserLink(address), stopped, stop };
    }
    catch (error) {
        await stop();
        throw error;
    }
}
/** Starts the recorder of many pets in this process. It resolves once events are taken. */
export async function startDaemon(options = {}) {
    const paths = daemonPaths(options.directory);
    const pluginHost = hostWithDefaults(options.plugins);
    const onNotice = options.onWarning ?? printWarning;
    await createFolder(paths);
    const unlock = await lockFolder(paths);
    return startLocked({ ...options, paths, pluginHost, onNotice }, unlock).catch((error) => {
        unlock();
        throw error;
    });
}
