import { isUnreachable } from '@tidepet/client/internal';
import { PetError } from '@tidepet/core';
import { ownConnection } from './ownDaemon.js';

const WORDS = {
  daemon: {
    message: 'The daemon does not answer.',
    remedy:
      'Start it with `tidepet daemon --detach`, and the `--dir` that it had, if any. ' +
      'If it is running but stuck, end its process first. This page then goes on by itself.',
  },
  viewer: {
    message: 'The command that served this page does not answer.',
    remedy: 'Run `tidepet ui` again as you did before, and open the new link that it prints.',
  },
};

let kind: keyof typeof WORDS = 'daemon';

/** It must be asked while the server still answers. */
export async function learnServerKind(): Promise<void> {
  ({ kind } = await ownConnection.get<{ kind: typeof kind }>('v1/server'));
}

/** For a lost server, an error that names the command which brings this one back. */
export function withOwnRemedy(error: unknown): unknown {
  if (!isUnreachable(error)) return error;
  return new PetError({ code: 'daemon-unreachable', ...WORDS[kind], cause: error });
}
