import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchDirectory } from './scratch.js';

/** Lets the daemon say what it uses, in the same way on every system. */
export const USAGE_PROBE = `process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const memoryMb = process.memoryUsage.rss() / 1e6;
  process.send({ cpuMs: (user + system) / 1000, memoryMb, atMs: performance.now() });
}).on('disconnect', () => process.exit(1));`;

export interface Usage {
  readonly cpuMs: number;
  readonly memoryMb: number;
  readonly atMs: number;
}

export interface DaemonProcess {
  readonly directory: string;
  readonly url: string;
  readonly token: string;
  usage(): Promise<Usage>;
  stop(): Promise<void>;
}

export function percentOfCore(before: Usage, after: Usage): number {
  return (100 * (after.cpuMs - before.cpuMs)) / (after.atMs - before.atMs);
}

export async function usageOf(child: ChildProcess): Promise<Usage> {
  child.send('usage');
  return (await once(child, 'message'))[0] as Usage;
}

/** The built command's daemon, by default in a new folder. */
export async function startDaemonProcess(
  command: string,
  { directory = scratchDirectory(), env = process.env } = {},
): Promise<DaemonProcess> {
  const probe = join(directory, 'probe.cjs');
  writeFileSync(probe, USAGE_PROBE);
  const args = ['--require', probe, command, 'daemon', '--dir', directory, '--port', '0'];
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const exited = once(child, 'exit');
  await Promise.race([child.stdout && once(child.stdout, 'data'), exited]);
  const { url, token } = JSON.parse(readFileSync(join(directory, 'daemon.json'), 'utf8'));
  const stop = async (): Promise<void> => {
    child.kill();
    const [code] = await exited;
    if (code !== 0) throw new Error(`The daemon ended with ${code}.`);
  };
  return { directory, url, token, stop, usage: () => usageOf(child) };
}
