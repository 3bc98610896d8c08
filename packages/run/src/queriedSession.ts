import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { agentProfilesOf, isSourceOf } from '@tidepet/machine';
import type { AgentProfile, Source } from '@tidepet/plugin-api';
import type { ProcessOptions } from './process/agentProcess.js';

/** A query starts the agent's own program, so the pause grows with the time that this takes. */
const MIN_PAUSE_MS = 1000;
const PAUSE_PER_QUERY_TIME = 2;
const QUERY_TIMEOUT_MS = 20_000;
const MAX_ANSWER_BYTES = 256 * 1024 * 1024;
/** A row may be stored a little after the time that it bears. */
const OVERLAP_MS = 5000;
/** An id goes into the query as it is. */
const PLAIN_ID = /^[\w-]+$/;

type Query = NonNullable<AgentProfile['sessionQuery']>;

interface Row {
  readonly id: string;
  readonly changedMs: number;
  readonly record: string;
}

export interface QueryOptions extends Pick<ProcessOptions, 'cwd' | 'env'> {
  readonly sources: readonly Source[];
  readonly command: readonly string[];
  readonly onRecord: (source: Source, record: unknown) => void;
  /** Told of the first query that fails. The later ones are still tried. */
  readonly onFailure: () => void;
}

/** Asks an agent that keeps its session in a database for what its stream leaves out. */
export class QueriedSession {
  readonly #options: QueryOptions;
  readonly #agents: readonly AgentProfile[];
  readonly #seenIds = new Set<string>();
  readonly #finished = new AbortController();
  readonly #startedAtEpochMs = Date.now();
  #latestMs = 0;
  #polling: Promise<void> | undefined;
  #hasFailed = false;

  /** Make it before the command starts. */
  constructor(options: QueryOptions) {
    this.#options = options;
    this.#agents = agentProfilesOf(options.sources).filter((agent) => agent.sessionQuery);
  }

  /** For the record that names the run, gives a promise that resolves after the first answer. */
  hear(source: Source, record: unknown): Promise<void> | undefined {
    if (this.#polling !== undefined || source.route !== 'stream') return undefined;
    const query = this.#agents.find((agent) => isSourceOf(agent, source))?.sessionQuery;
    const runId = query && source.clues?.(record).runId;
    if (!query || !runId || !PLAIN_ID.test(runId)) return undefined;
    const ask = (): Promise<void> => this.#ask(source, query, runId);
    const first = ask();
    this.#polling = first.then(() => this.#poll(ask));
    return first;
  }

  /** Asks once more, and stops. */
  async finish(): Promise<void> {
    this.#finished.abort();
    await this.#polling;
  }

  async #poll(ask: () => Promise<void>): Promise<void> {
    const { signal } = this.#finished;
    let pauseMs = MIN_PAUSE_MS;
    for (let isLast = false; !isLast;) {
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
      isLast = signal.aborted;
      const startMs = performance.now();
      await ask();
      pauseMs = Math.max(MIN_PAUSE_MS, (performance.now() - startMs) * PAUSE_PER_QUERY_TIME);
    }
  }

  async #ask(source: Source, { program, args }: Query, runId: string): Promise<void> {
    const { command, cwd, env, onRecord, onFailure } = this.#options;
    const file = command.find((word, at) => at === 0 && basename(word) === program) ?? program;
    const sinceMs = String(Math.max(this.#startedAtEpochMs, this.#latestMs - OVERLAP_MS));
    const words = args.map((arg) => arg.replaceAll('{id}', runId).replaceAll('{sinceMs}', sinceMs));
    try {
      const limits = { timeout: QUERY_TIMEOUT_MS, maxBuffer: MAX_ANSWER_BYTES };
      const { stdout } = await promisify(execFile)(file, words, { cwd, env, ...limits });
      for (const { id, changedMs, record } of JSON.parse(stdout) as Row[]) {
        if (!this.#seenIds.has(id)) onRecord(source, JSON.parse(record));
        this.#seenIds.add(id);
        this.#latestMs = Math.max(this.#latestMs, changedMs);
      }
    } catch {
      if (!this.#hasFailed) onFailure();
      this.#hasFailed = true;
    }
  }
}
