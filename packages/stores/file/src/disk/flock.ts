import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, type FileHandle } from 'node:fs/promises';
import { delimiter } from 'node:path';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

/** A hook or a service may be started with no PATH. */
const SYSTEM_FOLDERS = ['/usr/bin', '/bin'];

/**
 * Has the `flock` program, of BusyBox or util-linux, lock a file that this process has open. The
 * lock belongs to the open file, so it outlives that program and ends when this process does.
 */
export async function tryFlock(file: FileHandle, { shared = false } = {}): Promise<boolean> {
  const child = spawn('flock', ['-n', shared ? '-s' : '-x', '3'], {
    stdio: ['ignore', 'ignore', 'pipe', file.fd],
    env: { PATH: [...SYSTEM_FOLDERS, process.env.PATH ?? []].flat().join(delimiter) },
  });
  const [, complaint] = await Promise.all([once(child, 'close'), text(child.stderr as Readable)]);
  const { exitCode } = child;
  // Both programs exit with 1, in silence, when another has the lock.
  if (exitCode === 0 || (exitCode === 1 && complaint === '')) return exitCode === 0;
  throw new Error(`flock failed: ${complaint}`);
}

/**
 * On Linux the addon's locks are of another kind, which `flock` does not meet, but the kernel lists
 * them. Only the inode is compared, since overlay file systems list another device than `stat`.
 */
export async function hasAddonLock(file: FileHandle): Promise<boolean> {
  const { ino } = await file.stat({ bigint: true });
  const locks = await readFile('/proc/locks', 'utf8').catch(() => '');
  return new RegExp(`^\\d+: OFDLCK .* WRITE .*:${ino} 0 EOF$`, 'm').test(locks);
}
