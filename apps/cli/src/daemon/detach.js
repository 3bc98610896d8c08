import { spawn } from 'node:child_process';
import { open } from 'node:fs/promises';
import { PetError } from '@tidepet/core';
import { createFolder, daemonError, inFolder, OWNER_ONLY_FILE, } from '@tidepet/daemon/internal';
/** Tells a process that it is the one in the background. */
const DETACHED_VARIABLE = 'TIDEPET_DETACHED';
const MAX_MESSAGES_BYTES = 1024 * 1024;
export function isDetached() {
    return process.env[DETACHED_VARIABLE] === '1' && process.send !== undefined;
}
/** Tells the waiting `--detach` how the start went. It may have been ended meanwhile. */
export function reportStart(outcome) {
    const report = outcome instanceof PetError
        ? { error: { ...outcome, message: outcome.message } }
        : { address: outcome };
    return new Promise((resolve) => {
        process.send?.(report, () => {
            if (process.connected)
                process.disconnect();
            resolve();
        });
    });
}
function runInBackground(paths, messages) {
    const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
        detached: true,
        windowsHide: true,
        stdio: ['ignore', messages, messages, 'ipc'],
        env: { ...process.env, [DETACHED_VARIABLE]: '1' },
    });
    const failure = (check) => daemonError('daemon-start-failed', { file: paths.messages }, check);
    return new Promise((resolve, reject) => {
        child.on('message', (report) => {
            if ('error' in report)
                reject(new PetError(report.error));
            else
                resolve(report.address);
        });
        child.on('error', (error) => reject(failure(error.message)));
        child.on('close', (code, signal) => reject(failure(`It ended with ${signal ?? code}.`)));
    }).finally(() => child.unref());
}
/** Runs this same command line in a session of its own, and resolves once it takes events. */
export async function detach(paths) {
    await createFolder(paths);
    const messages = await inFolder(paths, () => open(paths.messages, 'a', OWNER_ONLY_FILE));
    try {
        if ((await messages.stat()).size > MAX_MESSAGES_BYTES)
            await messages.truncate();
        return await runInBackground(paths, messages.fd);
    }
    finally {
        await messages.close();
    }
}
