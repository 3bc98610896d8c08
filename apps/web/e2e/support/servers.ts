import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterEach } from '@jest/globals';
import { temporaryDirectory, TIDEPET_BIN } from '@tidepet/test-support';
import { tidepet } from './command.js';

export interface RunningDaemon {
  readonly folder: string;
  /** What `tidepet ui` prints for it. */
  readonly link: string;
  /** Sends a Claude Code hook event of this session. */
  hook(session: string, event: string, fields?: object): Promise<void>;
  /** Sends its process a signal, such as SIGSTOP to hang it. */
  signal(name: NodeJS.Signals): void;
  stop(): Promise<void>;
  /** On the port that it had. */
  restart(): Promise<void>;
}

export interface Servers {
  startDaemon(...flags: string[]): Promise<RunningDaemon>;
  /** Runs `tidepet ui` with no daemon, and gives its link. */
  startUi(...args: string[]): Promise<string>;
  stopUis(): Promise<unknown>;
}

function addressIn(folder: string): { url: string; token: string; pid: number } {
  return JSON.parse(readFileSync(join(folder, 'daemon.json'), 'utf8'));
}

async function post(folder: string, event: object): Promise<void> {
  const { url, token } = addressIn(folder);
  const response = await fetch(`${url}/v1/hooks/claude`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(event),
  });
  if (!response.ok) throw new Error(`The daemon refused a hook event: ${await response.text()}`);
}

/** Real servers on loopback, which end after each test. Call it after `useChromium`. */
export function useServers(): Servers {
  const viewers: ChildProcess[] = [];
  const daemonFolders = new Set<string>();

  async function start(folder: string, port: string, flags: string[]): Promise<void> {
    daemonFolders.add(folder);
    await tidepet('daemon', '--dir', folder, '--port', port, '--detach', ...flags);
  }

  async function stop(folder: string): Promise<void> {
    daemonFolders.delete(folder);
    await tidepet('stop', '--dir', folder);
  }

  function stopUis(): Promise<unknown> {
    const running = viewers.splice(0).filter((viewer) => viewer.kill());
    return Promise.all(running.map((viewer) => once(viewer, 'exit')));
  }

  afterEach(() => Promise.all([stopUis(), ...[...daemonFolders].map(stop)]));

  return {
    stopUis,
    async startDaemon(...flags) {
      const folder = temporaryDirectory();
      await start(folder, '0', flags);
      const { port } = new URL(addressIn(folder).url);
      return {
        folder,
        link: (await tidepet('ui', '--dir', folder, '--no-open')).trim(),
        hook: (session, event, fields) =>
          post(folder, { session_id: session, hook_event_name: event, ...fields }),
        signal: (name) => void process.kill(addressIn(folder).pid, name),
        stop: () => stop(folder),
        restart: () => start(folder, port, flags),
      };
    },
    async startUi(...args) {
      const command = [TIDEPET_BIN, 'ui', ...args, '--dir', temporaryDirectory(), '--no-open'];
      const viewer = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'] });
      viewers.push(viewer);
      for await (const line of createInterface(viewer.stdout)) return line;
      throw new Error('tidepet ui ended without printing a link.');
    },
  };
}
