import { PetError, type LogEvent, type PetIdentity, type TouchKind } from '@tidepet/core';
import {
  Attachment,
  type Clock,
  type Companion,
  type FactDefinition,
  type FactOptions,
  type LiveRun,
  type Plugin,
  type StopAgent,
} from '@tidepet/plugin-api';
import { firstValueFrom, from, Observable, of, ReplaySubject, takeUntil, tap, timeout } from 'rxjs';
import type { RunCompanions } from '../companions/runCompanions.js';
import { FeedbackGuard } from './feedbackGuard.js';
import { HeldEvents } from './heldEvents.js';
import type { ReactionStates } from './reactionStates.js';

/** How long the end of a short run waits for an asynchronous reaction to subscribe. */
const START_WAIT_MS = 2000;

/** What reactions need of their recorder. Its two writers throw at once for a bad argument. */
export interface ReactionHost {
  readonly name: string;
  readonly pet: PetIdentity;
  readonly clock: Clock;
  readonly stop: StopAgent | undefined;
  /** Absent where reactions run with no log. */
  readonly companions?: RunCompanions;
  runId?(): string | undefined;
  nowMs(): number;
  addFact(definition: FactDefinition<unknown>, data: unknown, options?: FactOptions): void;
  addTouch(kind: TouchKind, x: number, y: number): void;
  flush(): Promise<void>;
  onWarning(warning: PetError): void;
}

function timerOn(host: ReactionHost, delayMs: number, periodMs?: number): Observable<number> {
  return new Observable((subscriber) => {
    const fire = (): void => {
      if (periodMs !== undefined) cancel = host.clock.schedule(Math.max(1, periodMs), fire);
      subscriber.next(host.nowMs());
      if (periodMs === undefined) subscriber.complete();
    };
    let cancel = host.clock.schedule(delayMs, fire);
    return () => cancel();
  });
}

function startedLate({ name }: Plugin, missedCount: number): PetError {
  return new PetError({
    code: 'events-missed',
    message: `The plugin ${name} subscribed so late that it missed ${missedCount} events.`,
    remedy: 'Have it subscribe sooner, or use a projection, which covers the whole log.',
  });
}

/** Runs each plugin's `react` beside one live log. */
export class Reactions {
  readonly #host: ReactionHost;
  readonly #states: ReactionStates;
  readonly #feeds: HeldEvents[] = [];
  /** For each asynchronous reaction, a promise that it has subscribed or settled. */
  readonly #starts: Promise<void>[] = [];
  readonly #ended = new ReplaySubject<void>(1);
  readonly #attachments: Attachment[] = [];
  readonly #feedbackGuards: FeedbackGuard[] = [];
  /** The kinds of fact that reactions have recorded, as opposed to sources. */
  readonly #ownKinds = new Set<string>();

  constructor(host: ReactionHost, states: ReactionStates) {
    this.#host = host;
    this.#states = states;
  }

  start(plugin: Plugin): void {
    if (plugin.react === undefined) return;
    const { onWarning } = this.#host;
    const attachment = new Attachment(`The plugin ${plugin.name}`, onWarning);
    const feed = new HeldEvents((count) => onWarning(startedLate(plugin, count)));
    this.#attachments.push(attachment);
    this.#feeds.push(feed);
    let onStarted = (): void => undefined;
    const started = new Promise<void>((resolve) => (onStarted = resolve));
    const run = this.#runFor(attachment, feed, onStarted);
    const starting = attachment.start(() => plugin.react?.(run));
    if (starting === undefined) return feed.release();
    this.#starts.push(started);
    void starting.then(onStarted).then(() => feed.release());
  }

  /** Give it each event once it is synced. History reaches projections, and is no news. */
  add(event: LogEvent, isHistory = false): void {
    const isFromAgent = event.type === 'fact' ? !this.#ownKinds.has(event.kind) : 'span' in event;
    if (isFromAgent) this.#feedbackGuards.forEach((guard) => guard.reset());
    this.#states.add([event]);
    if (!isHistory) for (const feed of this.#feeds) feed.add(event);
  }

  /** Resolves once no reaction is starting, or after a time limit. */
  async started(): Promise<void> {
    if (this.#starts.length === 0) return;
    const limit = timeout({ first: START_WAIT_MS, with: () => of([]) });
    await firstValueFrom(from(Promise.all(this.#starts)).pipe(limit));
  }

  /**
   * A reaction may still record as its Observables complete. They complete after a failed store
   * too: an error that a plugin left unhandled behind `merge` would end the whole process.
   */
  close(): void {
    this.#ended.next();
    this.#states.complete();
    for (const feed of this.#feeds) feed.end();
    for (const attachment of this.#attachments.toReversed()) attachment.detach();
  }

  #runFor(attachment: Attachment, feed: HeldEvents, onSubscribe: () => void): LiveRun {
    const host = this.#host;
    const feedback = new FeedbackGuard();
    this.#feedbackGuards.push(feedback);
    const write = async (add: () => void): Promise<void> => {
      if (attachment.subscription.closed) return;
      attachment.attempt(() => {
        feedback.countWrite(host.clock.nowMs());
        add();
      });
      // The recorder itself reports a write that fails.
      await host.flush().catch(() => undefined);
    };
    const guard = <Value>(source$: Observable<Value>): Observable<Value> =>
      attachment.guard(source$.pipe(tap({ subscribe: onSubscribe })));
    const companion = (name: string): Companion => {
      if (host.companions === undefined) throw new Error('This run has no companions.');
      const opened = host.companions.open(name);
      return {
        record: (definition, data) => {
          const written = new Promise<void>((resolve, reject) => {
            try {
              feedback.countWrite(host.clock.nowMs());
              resolve(opened.record(definition, data));
            } catch (error) {
              attachment.fail(error);
              reject(error);
            }
          });
          // The user has been warned, so a caller that does not wait must not end the process.
          written.catch(() => undefined);
          return written;
        },
        projection: (projection) =>
          guard(opened.projection(projection).pipe(takeUntil(this.#ended))),
      };
    };
    return {
      name: host.name,
      pet: host.pet,
      get runId() {
        return host.runId?.();
      },
      get nowMs() {
        return host.nowMs();
      },
      events$: guard(feed.events$),
      projection: (projection) => {
        const states$ = this.#states.observe(projection);
        if (states$ !== undefined) return guard(states$);
        throw new Error(`List ${projection.name} under the plugin's projections, to react to it.`);
      },
      timer: (delayMs, periodMs) => {
        return guard(timerOn(host, delayMs, periodMs).pipe(takeUntil(this.#ended)));
      },
      record: (definition, data, options) => {
        return write(() => {
          host.addFact(definition, data, options);
          this.#ownKinds.add(definition.kind);
        });
      },
      touch: (kind, x, y) => write(() => host.addTouch(kind, x, y)),
      companion,
      warn: host.onWarning,
      ...(host.stop && { stop: host.stop }),
    };
  }
}
