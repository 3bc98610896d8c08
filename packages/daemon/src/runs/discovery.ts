import { stat } from 'node:fs/promises';
import type { PetError } from '@tidepet/core';
import {
  notFollowed,
  PathWatches,
  petNameOf,
  runningPrograms,
  type RunningProgram,
  type SessionFolder,
} from '@tidepet/machine';
import { SerialQueue, type RunClues } from '@tidepet/plugin-api';
import { projectOf, type AgentRun } from './agentRun.js';
import type { PetNotes } from './petNotes.js';

/** A session that was written this lately is shown, even if its process cannot be found. */
const RECENT_MS = 5 * 60_000;
/** An agent may write its last lines after it has said that its session is over. */
const LAST_WORDS_MS = 5000;
/** A process's start is known only to about a second. */
const START_SLACK_MS = 2000;
/** The newest files, which may yet be identified or resumed. On macOS each takes a descriptor. */
const WATCHED_FILES = 32;

export interface DiscoveryOptions {
  readonly runs: {
    get(name: string): AgentRun | undefined;
    followerOf(path: string): string | undefined;
    open(name: string, agent: string, runId: string): AgentRun;
  };
  readonly notes: PetNotes;
  readonly salt: Uint8Array;
  readonly onWarning: (warning: PetError) => void;
}

/** An agent may name a project's folder in lower case, and with other punctuation. */
function isSameProject(left = '', right = ''): boolean {
  const letters = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
  return letters(left) === letters(right);
}

/** Finds one agent's running sessions by their files, and each new one as it is written. */
export class Discovery {
  readonly #folder: SessionFolder;
  readonly #options: DiscoveryOptions;
  readonly #watches: PathWatches;
  readonly #queue = new SerialQueue();
  /** The pet of each file that has been identified. A subagent's file has none. */
  readonly #pets = new Map<string, string | undefined>();
  readonly #due = new Set<string>();
  readonly #modifiedAtEpochMs = new Map<string, number>();
  #folders: readonly string[] = [];
  #isClosed = false;

  constructor(folder: SessionFolder, options: DiscoveryOptions) {
    this.#folder = folder;
    this.#options = options;
    this.#watches = new PathWatches((path, isNew) => this.#onChange(path, isNew), this.#warn);
  }

  /** Resolves once the sessions that are running now are all listed. It never rejects. */
  start(): Promise<void> {
    return this.#enqueue(this.#folder.path, () => this.#scan());
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue.drained();
    this.#watches.close();
  }

  readonly #warn = (error: unknown): void => this.#options.onWarning(notFollowed(error));

  async #enqueue(key: string, task: () => Promise<void>): Promise<void> {
    if (this.#due.has(key)) return this.#queue.drained();
    this.#due.add(key);
    await this.#queue.run(async () => {
      this.#due.delete(key);
      if (!this.#isClosed) await task().catch(this.#warn);
    });
  }

  #onChange(path: string, isNew: boolean): void {
    const place = this.#folder.placeOf(path);
    if (place === 'file' && !this.#isSettled(path)) {
      void this.#enqueue(path, () => this.#consider([path]));
    } else if (isNew && (place === 'folder' || this.#folder.path.startsWith(path))) {
      void this.start();
    }
  }

  /** It is a subagent's, or is being followed for a run that goes on. */
  #isSettled(path: string): boolean {
    const { runs, notes } = this.#options;
    const name = this.#pets.get(path);
    if (name === undefined) return this.#pets.has(path);
    return runs.get(name) !== undefined && !notes.all.get(name)?.endedAtEpochMs;
  }

  async #scan(): Promise<void> {
    const { files, folders } = await this.#folder.find();
    this.#folders = folders;
    if (this.#watch()) return this.#scan();
    await this.#consider(files.filter((path) => !this.#isSettled(path)));
  }

  /** Returns true if it added a watch. */
  #watch(): boolean {
    const newestFirst = [...this.#modifiedAtEpochMs].sort(([, left], [, right]) => right - left);
    for (const [path] of newestFirst.slice(WATCHED_FILES)) this.#modifiedAtEpochMs.delete(path);
    return this.#watches.set([...this.#folders, ...this.#modifiedAtEpochMs.keys()]);
  }

  async #consider(paths: readonly string[]): Promise<void> {
    const programs = runningPrograms(this.#folder.agent.programs ?? []);
    const starts = programs.map((program) => program.startedAtEpochMs - START_SLACK_MS);
    const earliestMs = Math.min(Date.now() - RECENT_MS, ...starts);
    const dating = paths.map(async (path) => {
      const stats = await stat(path).catch(() => undefined);
      if (stats === undefined) this.#modifiedAtEpochMs.delete(path);
      else this.#modifiedAtEpochMs.set(path, stats.mtimeMs);
      if (stats === undefined || stats.mtimeMs < earliestMs) return [];
      return [{ path, atMs: await this.#folder.lastWorkEpochMs(path, stats) }];
    });
    const files = (await Promise.all(dating)).flat();
    for (const { path, atMs } of files.sort((left, right) => right.atMs - left.atMs)) {
      await this.#adopt(path, atMs, programs);
    }
    if (!this.#watch()) return;
    // A file may have grown before its watch began.
    const watched = paths.filter((path) => this.#modifiedAtEpochMs.has(path));
    const unsettled = watched.filter((path) => !this.#isSettled(path));
    if (unsettled.length > 0) await this.#consider(unsettled);
  }

  async #identify(path: string): Promise<RunClues> {
    const records = await this.#folder.firstRecordsOf(path);
    const clues = records.map((record) => this.#folder.source.clues?.(record) ?? {});
    return {
      runId: clues.find(({ runId }) => runId)?.runId,
      workingFolder: clues.find(({ workingFolder }) => workingFolder)?.workingFolder,
      isSideFile: clues[0]?.isSideFile,
    };
  }

  /** The newest process in its project that was there to write it, and has no other session. */
  #writerOf(
    project: string | undefined,
    writtenMs: number,
    programs: readonly RunningProgram[],
  ): RunningProgram | undefined {
    const notes = [...this.#options.notes.all.values()];
    return programs.find(({ process, workingFolder, startedAtEpochMs }) => {
      const isTaken = notes.some(
        (note) => !note.endedAtEpochMs && note.process?.pid === process.pid,
      );
      const wasThere = startedAtEpochMs - START_SLACK_MS <= writtenMs;
      return !isTaken && wasThere && isSameProject(projectOf(workingFolder), project);
    });
  }

  async #adopt(path: string, writtenMs: number, programs: RunningProgram[]): Promise<void> {
    const { runs, notes, salt } = this.#options;
    const { runId, workingFolder, isSideFile } = await this.#identify(path);
    if (isSideFile) this.#pets.set(path, undefined);
    const project = projectOf(workingFolder) ?? this.#folder.projectOf(path);
    // Until its first lines have said whose it is, it is looked at again on each change.
    if (isSideFile || runId === undefined || project === undefined) return;
    const name = runs.followerOf(path) ?? petNameOf(salt, runId);
    const { endedAtEpochMs, process: lastProcess } = notes.all.get(name) ?? {};
    const writer = this.#writerOf(project, writtenMs, programs);
    const isStale = writer === undefined && writtenMs < Date.now() - RECENT_MS;
    if (isStale || writtenMs <= (endedAtEpochMs ?? 0)) return;
    this.#pets.set(path, name);
    const run = runs.open(name, this.#folder.agent.name, runId);
    const hasNewWriter = writer !== undefined && writer.process.pid !== lastProcess?.pid;
    if (hasNewWriter || writtenMs > (endedAtEpochMs ?? 0) + LAST_WORDS_MS) {
      run.hear('session', { sessionPath: path, workingFolder });
      run.sawProgram(writer);
    }
    await run.catchUp();
  }
}
