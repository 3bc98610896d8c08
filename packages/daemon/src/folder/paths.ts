import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export interface DaemonPaths {
  readonly directory: string;
  /** A file store, with a log for each pet. */
  readonly pets: string;
  /** What is private about each pet, such as its project's name. */
  readonly notes: string;
  readonly address: string;
  readonly secrets: string;
  readonly lastPort: string;
  readonly lock: string;
  readonly messages: string;
  readonly unshipped: string;
}

/** The hook has its own copy of this, so that it loads nothing. */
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

export function daemonPaths(given?: string): DaemonPaths {
  const directory = resolve(given || defaultDirectory());
  return {
    directory,
    pets: join(directory, 'pets'),
    notes: join(directory, 'notes'),
    address: join(directory, 'daemon.json'),
    secrets: join(directory, 'secrets.json'),
    lastPort: join(directory, 'last-port'),
    lock: join(directory, 'daemon.lock'),
    messages: join(directory, 'daemon.log'),
    unshipped: join(directory, 'unshipped'),
  };
}
