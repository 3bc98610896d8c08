import { findDaemon, type DaemonPaths } from '@tidepet/daemon/internal';
import type { GlobalOptions } from '../context.js';
import { detach, rivalOf } from '../daemon/detach.js';

/** Starts a daemon in the background if there is none, and then resolves with true. */
export async function ensureDaemon(
  paths: DaemonPaths,
  { plugin = [], config }: GlobalOptions,
): Promise<boolean> {
  if ((await findDaemon(paths)) !== undefined) return false;
  const args = ['daemon', `--dir=${paths.directory}`, ...plugin.map((name) => `--plugin=${name}`)];
  if (config !== undefined) args.push(`--config=${config}`);
  await detach(paths, args).catch((error) => rivalOf(paths, error));
  return true;
}
