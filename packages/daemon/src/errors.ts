import { PetError, type Place } from '@tidepet/core';

const CATALOGUE = {
  'daemon-running': [
    'A daemon is already running in this folder.',
    'Use it, end it with `tidepet stop`, or choose another --dir.',
  ],
  'daemon-not-running': ['No daemon is running.', 'Start one with `tidepet daemon --detach`.'],
  'daemon-not-answering': [
    'The daemon does not answer.',
    'Try again. If it hangs, end that process: what it acknowledged is safe.',
  ],
  'daemon-start-failed': ['The daemon did not start.', 'Read daemon.log in its folder.'],
  'daemon-folder': [
    "The daemon's folder cannot be used.",
    'Choose a local folder that you can write to, with --dir or TIDEPET_DIR.',
  ],
  'daemon-folder-lost': [
    "The daemon's folder was deleted or moved, so the daemon stops.",
    'Start another with `tidepet daemon --detach`. Keep its --dir out of folders that are cleaned.',
  ],
  'daemon-lacks-codec': [
    'The running daemon cannot use this codec, so it could not record the rest of a session.',
    "Start the daemon again with the codec's plugin and its key, or convert to another folder.",
  ],
  'daemon-secrets': [
    "The daemon's secrets file is damaged.",
    'Delete it. The logs stay good, and runs that are under way get new pets.',
  ],
} as const satisfies Record<string, readonly [message: string, remedy: string]>;

export function daemonError(code: keyof typeof CATALOGUE, place: Place, check?: string): PetError {
  const [message, remedy] = CATALOGUE[code];
  return new PetError({ code, message, remedy, place, check });
}

/** A plugin's own message may quote its input, so it is kept only as the cause. */
export function asPetError(error: unknown): PetError {
  if (error instanceof PetError) return error;
  return new PetError({
    code: 'plugin-failed',
    message: 'A source, codec or store failed.',
    remedy: 'Check its plugin.',
    cause: error,
  });
}
