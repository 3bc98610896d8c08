import type { RunRecord } from '@tidepet/plugin-api';
import { inputError } from '../errors.js';

const ALL = 'all';
const LISTED_TRACES = 20;
/** Any other id could be text of the agent's, so only its number is listed. */
const SHOWN_ID = /^[\w.:-]{1,64}$/;

/** Keeps one part of a file: its only run, or the trace or run that a number or an id names. */
export class TracePicker {
  readonly #wanted: string | undefined;
  readonly #numbers = new Map<string, number>();
  readonly #picked = new Set<string>();
  readonly #runIds = new Set<string>();
  /** The run that each trace, and each subagent with a run id of its own, is a part of. */
  readonly #mainRunIds = new Map<string, string>();
  readonly #asideIds = new Set<string>();

  constructor(wanted: string | undefined) {
    this.#wanted = wanted;
  }

  takes(part: RunRecord): boolean {
    const runId = this.#mainRunIdOf(part);
    if (part.isAside) this.#asideIds.add(runId);
    if (this.#asideIds.has(runId)) return false;
    const { traceId = runId } = part;
    const number = this.#numbers.get(traceId) ?? this.#numbers.size + 1;
    this.#numbers.set(traceId, number);
    const wanted = this.#wanted;
    if (wanted === undefined) return this.#runIds.add(runId).size === 1;
    const isNamed = [runId, traceId].includes(wanted) || traceId === wanted.toLowerCase();
    // A number is a place in the list, unless the ids are themselves numbers.
    const isNumbered = String(number) === wanted && !/^\d{1,6}$/.test(traceId);
    if (wanted === ALL || isNamed || isNumbered) this.#picked.add(traceId);
    return this.#picked.has(traceId);
  }

  check(): void {
    if (this.#runIds.size > 1) throw inputError('several-traces', this.#list());
    const isFound = this.#picked.size > 0 || [undefined, ALL, '1'].includes(this.#wanted);
    if (!isFound) throw inputError('trace-not-found', this.#list());
  }

  #mainRunIdOf({ runId, parentRunId, traceId, isRunCertain }: RunRecord): string {
    const runIds = this.#mainRunIds;
    if (parentRunId !== undefined) runIds.set(runId, runIds.get(parentRunId) ?? parentRunId);
    const mainRunId = runIds.get(runId) ?? runId;
    if (traceId === undefined) return mainRunId;
    if (!runIds.has(traceId)) runIds.set(traceId, mainRunId);
    return isRunCertain ? mainRunId : (runIds.get(traceId) ?? mainRunId);
  }

  #list(): string {
    const { size } = this.#numbers;
    if (size === 0) return 'It is one run, with no trace ids.';
    const lines = [...this.#numbers]
      .slice(0, LISTED_TRACES)
      .map(([id, number]) => `    ${number}  ${SHOWN_ID.test(id) ? id : '(id not shown)'}`);
    if (size > LISTED_TRACES) lines.push(`    and ${size - LISTED_TRACES} more`);
    return [`It holds ${size}:`, ...lines].join('\n');
  }
}
