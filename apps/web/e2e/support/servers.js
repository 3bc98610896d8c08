import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterEach } from '@jest/globals';
import { temporaryDirectory, TIDEPET_BIN } from '@tidepet/test-support';
import { tidepet } from './command.js';
function addressIn(folder) {
    return JSON.parse(readFileSync(join(folder, 'daemon.json'), 'utf8'));
}
async function post(folder, event) {
    const { url, token } = addressIn(folder);
    const response = await fetch(`${url}/v1/hooks/claude`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify(event),
    });
    if (!response.ok)
        throw new Error(`The daemon refused a hook event: ${await response.text()}`);
}
/** Real servers on loopback, which end after each test. Call it after `useChromium`. */
export function useServers() {
    const viewers = [];
    const daemonFolders = new Set();
    async function start(folder, port, flags) {
        daemonFolders.add(folder);
        await tidepet('daemon', '--dir', folder, '--port', port, '--detach', ...flags);
    }
    async function stop(folder) {
        daemonFolders.delete(folder);
        await tidepet('stop', '--dir', folder);
    }
    afterEach(async () => {
        const running = viewers.splice(0).filter((viewer) => viewer.kill());
        await Promise.all([
            ...running.map((viewer) => once(viewer, 'exit')),
            ...[...daemonFolders].map(stop),
        ]);
    });
    return {
        async startDaemon(...flags) {
            const folder = temporaryDirectory();
            await start(folder, '0', flags);
            const { port } = new URL(addressIn(folder).url);
            return {
                folder,
                link: (await tidepet('ui', '--dir', folder, '--no-open')).trim(),
                hook: (session, event, fields) => post(folder, { session_id: session, hook_event_name: event, ...fields }),
                stop: () => stop(folder),
                restart: () => start(folder, port, flags),
            };
        },
        async startUi(...args) {
            const command = [TIDEPET_BIN, 'ui', ...args, '--dir', temporaryDirectory(), '--no-open'];
            const viewer = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'] });
            viewers.push(viewer);
            for await (const line of createInterface(viewer.stdout))
                return line;
            throw new Error('tidepet ui ended without printing a link.');
        },
    };
}
