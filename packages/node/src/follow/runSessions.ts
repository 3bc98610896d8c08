import type { PetError } from '@tidepet/core';
import type { Source } from '@tidepet/plugin-api';
import type { LiveRecorder } from '@tidepet/recorder';
import { isSourceOf } from './agentFolders.js';
import { FollowedSession } from './followedSession.js';
import { sessionFolders, type SessionFolder } from './sessionFolder.js';

/** The session files of the runs that a wrapped command's stream names. */
export class RunSessions {
  readonly #folders: readonly SessionFolder[];
  readonly #onWarning: (warning: PetError) => void;
  readonly #startedAtEpochMs = Date.now();
  readonly #sessions = new Map<string, FollowedSession>();

  /** Make it before the command starts. */
  constructor(
    sources: readonly Source[],
    env: NodeJS.ProcessEnv,
    onWarning: (warning: PetError) => void,
  ) {
    this.#folders = [...sessionFolders(sources, env).values()];
    this.#onWarning = onWarning;
  }

  /** For a record that names a new run, gives a promise that resolves once its files are read. */
  hear(source: Source, record: unknown, recorder: LiveRecorder): Promise<void> | undefined {
    const runId = source.route === 'stream' ? source.clues?.(record).runId : undefined;
    if (runId === undefined || this.#sessions.has(runId)) return undefined;
    const folder = this.#folders.find(({ agent }) => isSourceOf(agent, source));
    if (folder === undefined) return undefined;
    const startMs = this.#startedAtEpochMs;
    const session = new FollowedSession({
      folder,
      runId,
      // A resumed session's file begins with the work of earlier runs.
      skipsUntilEpochMs: (_, file) => (file.birthtimeMs < startMs ? startMs : undefined),
      use: (action) => action(recorder),
      onWarning: this.#onWarning,
    });
    this.#sessions.set(runId, session);
    return session.catchUp();
  }

  /** Reads what is left of the files, and stops. */
  async finish(): Promise<void> {
    const sessions = [...this.#sessions.values()];
    await Promise.all(sessions.map((session) => session.finish()));
  }
}
