import { realpath } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { checkDaemonReads, daemonPaths, findDaemon } from '@tidepet/daemon/internal';
import type { Codec } from '@tidepet/log';

/**
 * A pet's session may go on at any time, and its daemon must then append to this log. So a log in a
 * running daemon's folder may only be given a codec which that daemon can use.
 */
export async function checkDaemonCodec(logPath: string, codec: Codec): Promise<void> {
  const parent = dirname(await realpath(logPath).catch(() => resolve(logPath)));
  if (basename(parent) !== 'pets') return;
  const daemon = await findDaemon(daemonPaths(dirname(parent)));
  if (daemon !== undefined) await checkDaemonReads(daemon, codec);
}
