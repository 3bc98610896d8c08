import { request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { PetError, systemCodeOf, type LogEvent, type PetErrorDetails } from '@tidepet/core';
import { isRecord } from '@tidepet/core/internal';
import type { PetStatus } from '@tidepet/server';
import { daemonError } from './errors.js';
import { readAddress, type DaemonAddress } from './folder/address.js';
import { parseJson } from './folder/files.js';
import type { DaemonPaths } from './folder/paths.js';
import type { StopReport } from './startDaemon.js';

const HEALTH_TIMEOUT_MS = 10_000;
const REQUEST_TIMEOUT_MS = 120_000;
const GONE_POLL_MS = 20;

interface Call {
  readonly method: string;
  readonly path: string;
  readonly token?: string;
  readonly timeoutMs: number;
}

async function send(url: string, call: Call): Promise<{ status: number; body: unknown }> {
  const { method, path, token, timeoutMs } = call;
  const headers = token === undefined ? {} : { Authorization: `Bearer ${token}` };
  const options = { method, headers, agent: false, signal: AbortSignal.timeout(timeoutMs) };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url + path, options, resolve)
      .on('error', reject)
      .end();
  });
  return { status: response.statusCode ?? 0, body: parseJson(await text(response)) };
}

function isOwnProcess(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function isUp({ url, pid }: DaemonAddress): Promise<boolean> {
  if (!isOwnProcess(pid)) return false;
  try {
    const call = { method: 'GET', path: '/health', timeoutMs: HEALTH_TIMEOUT_MS };
    const { body } = await send(url, call);
    return isRecord(body) && body.status === 'ok';
  } catch (error) {
    if (systemCodeOf(error) !== 'ABORT_ERR') return false;
    throw daemonError('daemon-not-answering', { process: pid, url });
  }
}

/** The address of the folder's daemon, if one is running. */
export async function findDaemon(paths: DaemonPaths): Promise<DaemonAddress | undefined> {
  const address = await readAddress(paths);
  return address && (await isUp(address)) ? address : undefined;
}

async function ask(
  daemon: DaemonAddress,
  method: string,
  path: string,
  timeoutMs = REQUEST_TIMEOUT_MS,
): Promise<unknown> {
  const { url, token, pid } = daemon;
  const failure = (check: string): PetError =>
    daemonError('daemon-not-answering', { process: pid, url }, check);
  const call = { method, path, token, timeoutMs };
  const { status, body } = await send(url, call).catch((error) => {
    throw failure(`The request ended with ${systemCodeOf(error) ?? 'an error'}.`);
  });
  if (status < 300) return body;
  if (!isRecord(body) || !isRecord(body.error)) throw failure(`The answer was ${status}.`);
  throw new PetError(body.error as unknown as PetErrorDetails);
}

export interface PetListing {
  readonly pets: PetStatus[];
  /** Set while a daemon that has just started is still reading its old pets. */
  readonly isPartial?: true;
}

/** `all` waits until the listing is whole, and `live` leaves out ended pets. */
export async function readListing(
  daemon: DaemonAddress,
  which?: 'all' | 'live',
  timeoutMs?: number,
): Promise<PetListing> {
  const path = which === undefined ? '/v1/pets' : `/v1/pets?${which}`;
  return (await ask(daemon, 'GET', path, timeoutMs)) as PetListing;
}

export async function listPets(daemon: DaemonAddress): Promise<PetStatus[]> {
  return (await readListing(daemon)).pets;
}

/** The live pets in one request, for a caller in a hurry. With no daemon there are none. */
export async function glanceAtPets(paths: DaemonPaths, timeoutMs: number): Promise<PetStatus[]> {
  const daemon = await readAddress(paths);
  if (!daemon || !isOwnProcess(daemon.pid)) return [];
  return (await readListing(daemon, 'live', timeoutMs)).pets;
}

/** The first page of a pet's log. */
export async function readEvents(daemon: DaemonAddress, name: string): Promise<LogEvent[]> {
  const page = await ask(
    daemon,
    'GET',
    `/v1/pets/${encodeURIComponent(name)}/frames?encoding=json`,
  );
  return (page as { frames: { events: LogEvent[] }[] }).frames.flatMap(({ events }) => events);
}

/** From now on, the daemon also finds agents by their session files. */
export async function discoverAgents(daemon: DaemonAddress): Promise<void> {
  await ask(daemon, 'POST', '/v1/discover');
}

export async function removePet(daemon: DaemonAddress, name: string): Promise<void> {
  await ask(daemon, 'DELETE', `/v1/pets/${encodeURIComponent(name)}`);
}

/** Resolves once every log is closed, and the folder and the port are free. */
export async function stopDaemon(daemon: DaemonAddress): Promise<StopReport> {
  const report = (await ask(daemon, 'POST', '/v1/stop')) as StopReport;
  const deadlineMs = performance.now() + HEALTH_TIMEOUT_MS;
  while (performance.now() < deadlineMs && (await isUp(daemon))) await sleep(GONE_POLL_MS);
  return report;
}
