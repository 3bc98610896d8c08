import { homedir } from 'node:os';
import { join } from 'node:path';

/** The daemon's folder. The hook has its own copy of this, so that it loads nothing. */
export function defaultDirectory({
  env,
  platform,
}: Pick<NodeJS.Process, 'env' | 'platform'> = process): string {
  if (env.TIDEPET_DIR) return env.TIDEPET_DIR;
  if (env.XDG_STATE_HOME) return join(env.XDG_STATE_HOME, 'tidepet');
  if (platform === 'win32' && env.LOCALAPPDATA) return join(env.LOCALAPPDATA, 'tidepet');
  const state = platform === 'darwin' ? 'Library/Application Support' : '.local/state';
  return join(env.HOME || homedir(), state, 'tidepet');
}
