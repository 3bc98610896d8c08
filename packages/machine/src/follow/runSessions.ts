import type { PetError } from '@tidepet/core';
import { SerialQueue, type Source } from '@tidepet/plugin-api';
import type { LiveRecorder } from '@tidepet/recorder';
import { isSourceOf } from './agentFolders.js';
import { FollowedSession, notFollowed } from './followedSession.js';
import { sessionFolders, type SessionFolder } from './sessionFolder.js';

/** A file may lag behind its stream. After this many searches, it is taken not to be here. */
const MAX_SEARCHES = 32;

/** The session files of the runs that a wrapped command's stream names. */
export class RunSessions {
  readonly #folders: readonly SessionFolder[];
  readonly #onWarning: (warning: PetError) => void;
  readonly #startedAtEpochMs = Date.now();
  readonly #sessions = new Map<string, FollowedSession>();
  readonly #searches = new SerialQueue();
  readonly #recordIds: string[] = [];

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
    const folder = this.#folders.find(({ agent }) => isSourceOf(agent, source));
    if (folder === undefined || source.route !== 'stream') return undefined;
    const { runId, recordId } = source.clues?.(record) ?? {};
    if (runId !== undefined) return this.#follow(folder, runId, recorder);
    if (recordId === undefined || this.#recordIds.length >= MAX_SEARCHES) return undefined;
    this.#recordIds.push(recordId);
    return this.#searches.run(() => this.#search(folder, recorder));
  }

  /** Reads what is left of the files, and stops. */
  async finish(): Promise<void> {
    await this.#searches.drained();
    const sessions = [...this.#sessions.values()];
    await Promise.all(sessions.map((session) => session.finish()));
  }

  /** For a stream that has not named its run. Other sessions may be at work beside it. */
  async #search(folder: SessionFolder, recorder: LiveRecorder): Promise<void> {
    if (this.#sessions.size > 0) return;
    try {
      const runId = await folder.runHolding(this.#recordIds, this.#startedAtEpochMs);
      if (runId !== undefined) await this.#follow(folder, runId, recorder);
    } catch (error) {
      this.#onWarning(notFollowed(error));
    }
  }

  #follow(folder: SessionFolder, runId: string, recorder: LiveRecorder): Promise<void> | undefined {
    if (this.#sessions.has(runId)) return undefined;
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
}
