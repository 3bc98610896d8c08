import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord, PetError } from '@tidepet/core';
import { codeOf, daemonError } from './errors.js';
import { readAddress } from './folder/address.js';
import { parseJson } from './folder/files.js';
const HEALTH_TIMEOUT_MS = 10000;
const REQUEST_TIMEOUT_MS = 120000;
const GONE_POLL_MS = 20;
async function send(url, call) {
    const { method, path, token, timeoutMs } = call;
    const headers = token === undefined ? {} : { Authorization: `Bearer ${token}` };
    const options = { method, headers, agent: false, signal: AbortSignal.timeout(timeoutMs) };
    const response = await new Promise((resolve, reject) => {
        request(url + path, options, resolve)
            .on('error', reject)
            .end();
    });
    return { status: response.statusCode ?? 0, body: parseJson(await text(response)) };
}
function isOwnProcess(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch {
        return false;
    }
}
async function isUp({ url, pid }) {
    if (!isOwnProcess(pid))
        return false;
    try {
        const call = { method: 'GET', path: '/health', timeoutMs: HEALTH_TIMEOUT_MS };
        const { body } = await send(url, call);
        return isRecord(body) && body.status === 'ok';
    }
    catch (error) {
        if (codeOf(error) !== 'ABORT_ERR')
            return false;
        throw daemonError('daemon-not-answering', { process: pid, url });
    }
}
/** The address of the folder's daemon, if one is running. */
export async function findDaemon(paths) {
    const address = await readAddress(paths);
    return address && (await isUp(address)) ? address : undefined;
}
async function ask(daemon, method, path) {
    const { url, token, pid } = daemon;
    const failure = (check) => daemonError('daemon-not-answering', { process: pid, url }, check);
    const call = { method, path, token, timeoutMs: REQUEST_TIMEOUT_MS };
    const { status, body } = await send(url, call).catch((error) => {
        throw failure(`The request ended with ${codeOf(error)}.`);
    });
    if (status < 300)
        return body;
    if (!isRecord(body) || !isRecord(body.error))
        throw failure(`The answer was ${status}.`);
    throw new PetError(body.error);
}
export async function listPets(daemon) {
    return (await ask(daemon, 'GET', '/v1/pets')).pets;
}
/** The first page of a pet's log. */
export async function readEvents(daemon, name) {
    const page = await ask(daemon, 'GET', `/v1/pets/${encodeURIComponent(name)}/frames?encoding=json`);
    return page.frames.flatMap(({ events }) => events);
}
export async function removePet(daemon, name) {
    await ask(daemon, 'DELETE', `/v1/pets/${encodeURIComponent(name)}`);
}
/** Resolves once every log is closed, and the folder and the port are free. */
export async function stopDaemon(daemon) {
    const report = (await ask(daemon, 'POST', '/v1/stop'));
    const deadlineMs = performance.now() + HEALTH_TIMEOUT_MS;
    while (performance.now() < deadlineMs && (await isUp(daemon)))
        await sleep(GONE_POLL_MS);
    return report;
}
