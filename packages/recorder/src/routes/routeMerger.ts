import {
  compactionFact,
  notesWithdrawnFact,
  retryFact,
  turnEndedFact,
  turnStartedFact,
  type FactDefinition,
  type FactOptions,
  type Note,
  type Route,
  type TurnEnding,
  type WorkSink,
} from '@tidepet/plugin-api';
import { HighWater } from './highWater.js';
import { SubagentIds } from './subagentIds.js';
import type { Teller } from './teller.js';
import { TurnMerger } from './turnMerger.js';
import { WorkMerger, type MergeHost } from './workMerger.js';

/** Sits between the readers of a run and its log, so that each reader can act as if it were alone. */
export class RouteMerger {
  readonly #turns = new TurnMerger();
  readonly #subagents = new SubagentIds();
  readonly #work: WorkMerger;
  readonly #countedFacts = new Map([
    [retryFact.kind, new HighWater()],
    [compactionFact.kind, new HighWater()],
  ]);
  /** By route: what it tells of up to this time, an earlier recorder had from another route. */
  readonly storedUntilEpochMs = new Map<Route, number>();
  #hasSession = false;
  #hasNotes = false;

  constructor(host: MergeHost) {
    this.#work = new WorkMerger(host, this.#turns, this.#subagents);
  }

  sinkFor(teller: Teller): WorkSink {
    const work = this.#work;
    const isStored = (atMs = Infinity): boolean => {
      return atMs <= (this.storedUntilEpochMs.get(teller.route) ?? -Infinity);
    };
    if (teller.route === 'session') this.#meetSession(teller);
    return {
      ...teller.sink,
      start: (given, atMs) => work.start(teller, given, atMs),
      whole: (given, result) => {
        if (!isStored(result.endMs)) work.whole(teller, given, result);
      },
      end: (id, outcome, endMs, startMs) => work.end(teller, id, { outcome, startMs, endMs }),
      pause: (id) => work.pause(teller, id),
      resume: (id, atMs) => work.resume(teller, id, atMs),
      endOpen: (atMs, agentId) => work.endOpen(teller, atMs, agentId),
      record: (fact, data, options) => {
        if (isStored(options?.atMs)) return;
        this.#record(teller, fact, data, options && this.#subagents.resolve(teller.route, options));
      },
      usage: (report) => teller.sink.usage?.(this.#subagents.resolve(teller.route, report)),
      note: (note) => this.#note(teller, note),
    };
  }

  #record<Data>(teller: Teller, fact: FactDefinition<Data>, data: Data, at?: FactOptions): void {
    if (fact.kind === turnStartedFact.kind) {
      this.#turns.start(teller, (data as { isResumed?: boolean }).isResumed === true, at);
    } else if (fact.kind === turnEndedFact.kind) {
      this.#turns.end(teller, data as TurnEnding, at);
    } else if (this.#countedFacts.get(fact.kind)?.add(teller.route) ?? true) {
      teller.sink.record?.(fact, data, at);
    }
  }

  #meetSession({ sink }: Teller): void {
    if (this.#hasNotes && !this.#hasSession) sink.record?.(notesWithdrawnFact, {});
    this.#hasSession = true;
  }

  /** What another route cannot show, a session file does. Only the time of an answer may be in neither. */
  #note({ route, sink }: Teller, note: Note): void {
    const isShown = note === 'no-answer-times' ? this.#work.knowsAnswerTimes : this.#hasSession;
    if (isShown && route !== 'session') return;
    this.#hasNotes = true;
    sink.note?.(note);
  }
}
