import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PetError } from '@tidepet/core';
import type { Codec, Store } from '@tidepet/log';
import { startServer, type RunningServer } from '@tidepet/server';
import { decodeOtlpRequest, encodeOtlpStatus } from '@tidepet/sources';
import { createFileStore } from '@tidepet/store-file';
import { portsToTry, writeAddress, type DaemonAddress } from './folder/address.js';
import { createFolder, inFolder, lockFolder } from './folder/lock.js';
import type { DaemonPaths } from './folder/paths.js';
import { readOrCreateSecrets } from './folder/secrets.js';
import { createIngest } from './pets/ingest.js';
import { RecordedPets } from './pets/recordedPets.js';
import { Shipper } from './shipping.js';
import { viewingOptions, type ViewingOptions } from './startViewer.js';

const DEFAULT_MAX_LIVE_PETS = 1000;
const DEFAULT_IDLE_MS = 5 * 60_000;
const DEFAULT_SHIP_WAIT_MS = 10_000;
/** With a very long history, the daemon takes events while it is still listing the old pets. */
const SCAN_WAIT_MS = 2000;
const OTLP_WIRE = { decodeRequest: decodeOtlpRequest, encodeStatus: encodeOtlpStatus };

export interface DaemonOptions extends ViewingOptions {
  readonly paths: DaemonPaths;
  /** For new logs. */
  readonly codec: Codec;
  readonly labels?: Readonly<Record<string, string>> | undefined;
  readonly maxLivePets?: number | undefined;
  /** A pet with no open work is closed after this long. */
  readonly idleMs?: number | undefined;
  /** Logs are also copied here. The daemon closes it. */
  readonly shipTo?: Store | undefined;
  /** Without it, a store that has never answered is not waited for. */
  readonly shipWaitMs?: number | undefined;
  readonly onNotice: (notice: PetError) => void;
}

export interface StopReport {
  readonly closedPets: number;
  /** Logs whose end could not be written. */
  readonly failedPets: number;
  /** The names of the logs that are not wholly shipped. */
  readonly unshipped: readonly string[];
}

export interface Daemon {
  readonly address: DaemonAddress;
  /** Resolves once it has stopped, at anyone's request. */
  readonly stopped: Promise<StopReport>;
  stop(): Promise<StopReport>;
}

function createShipper(options: DaemonOptions): Shipper | undefined {
  const { paths, shipTo: to, shipWaitMs: waitMs = DEFAULT_SHIP_WAIT_MS, onNotice } = options;
  if (to === undefined) return undefined;
  const from = createFileStore({ directory: paths.pets });
  const wait = { waitMs, givesUpIfUnreached: options.shipWaitMs === undefined };
  return new Shipper({ from, to, markerDirectory: paths.unshipped, ...wait, onNotice });
}

function openPets(options: DaemonOptions, salt: Uint8Array, shipper?: Shipper): RecordedPets {
  return new RecordedPets({
    directory: options.paths.pets,
    salt,
    codec: options.codec,
    codecs: options.plugins.all('codecs'),
    labels: options.labels ?? {},
    maxLivePets: options.maxLivePets ?? DEFAULT_MAX_LIVE_PETS,
    idleMs: options.idleMs ?? DEFAULT_IDLE_MS,
    onNotice: options.onNotice,
    onOpened: (name) => shipper?.opened(name),
    onClosed: (name) => shipper?.closed(name),
  });
}

async function startLocked(options: DaemonOptions, unlock: () => void): Promise<Daemon> {
  const { paths, plugins, port } = options;
  const { salt, token } = await inFolder(paths, () => readOrCreateSecrets(paths.secrets));
  const ports = port === undefined ? await inFolder(paths, () => portsToTry(paths)) : [port];
  const shipper = createShipper(options);
  const pets = openPets(options, salt, shipper);
  const onProbe = (name: string): void => shipper?.exclude(name);
  const ingest = createIngest({ pets, sources: plugins.all('sources'), salt, onProbe });

  let server: RunningServer | undefined;
  let flushing: Promise<StopReport> | undefined;
  let onFlushed: (report: StopReport) => void;
  const flushed = new Promise<StopReport>((resolve) => (onFlushed = resolve));
  // The server outlives the logs, so that it can answer the request to stop.
  const stopped = flushed.finally(() => server?.close());
  const flush = async (): Promise<StopReport> => {
    const report = { ...(await pets.close()), unshipped: (await shipper?.close()) ?? [] };
    await rm(paths.address, { force: true }).catch(() => undefined);
    unlock();
    onFlushed(report);
    return report;
  };
  const onStop = (): Promise<StopReport> => (flushing ??= flush());
  const stop = (): Promise<StopReport> => onStop().then(() => stopped);

  try {
    const recording = { pets, ingest, otlp: OTLP_WIRE, onStop };
    server = await startServer({ ...viewingOptions(options), ...recording, token, ports });
    const address = { url: server.url, token, pid: process.pid };
    await Promise.race([pets.ready, sleep(SCAN_WAIT_MS, undefined, { ref: false })]);
    await inFolder(paths, () => writeAddress(paths, address));
    void pets.ready.then(() => (flushing ? undefined : shipper?.resume()));
    return { address, stopped, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Starts the recorder in this process. It resolves once events are taken. */
export async function startDaemon(options: DaemonOptions): Promise<Daemon> {
  await createFolder(options.paths);
  const unlock = await lockFolder(options.paths);
  return startLocked(options, unlock).catch((error) => {
    unlock();
    throw error;
  });
}
