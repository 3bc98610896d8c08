import type { LogEvent, PetError, PetIdentity, TouchKind } from '@tidepet/core';
import {
  Attachment,
  type Clock,
  type FactDefinition,
  type FactOptions,
  type LiveRun,
  type Plugin,
  type StopAgent,
} from '@tidepet/plugin-api';
import { Observable, ReplaySubject, Subject, takeUntil } from 'rxjs';
import { FeedbackGuard } from './feedbackGuard.js';
import type { ReactionStates } from './reactionStates.js';

/** What reactions need of their recorder. Its two writers throw at once for a bad argument. */
export interface ReactionHost {
  readonly name: string;
  readonly pet: PetIdentity;
  readonly clock: Clock;
  readonly stop: StopAgent | undefined;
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

/** Runs each plugin's `react` beside one live log. */
export class Reactions {
  readonly #host: ReactionHost;
  readonly #states: ReactionStates;
  readonly #events = new Subject<LogEvent>();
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
    const attachment = new Attachment(`The plugin ${plugin.name}`, this.#host.onWarning);
    this.#attachments.push(attachment);
    attachment.start(() => plugin.react?.(this.#runFor(attachment)));
  }

  /** Give it each event once it is synced. History reaches projections, and is no news. */
  add(event: LogEvent, isHistory = false): void {
    const isFromAgent = event.type === 'fact' ? !this.#ownKinds.has(event.kind) : 'span' in event;
    if (isFromAgent) this.#feedbackGuards.forEach((guard) => guard.reset());
    this.#states.add([event]);
    if (!isHistory) this.#events.next(event);
  }

  /** A reaction may still record as its Observables complete. */
  close(): void {
    this.#ended.next();
    this.#states.complete();
    this.#events.complete();
    for (const attachment of this.#attachments.toReversed()) attachment.detach();
  }

  #runFor(attachment: Attachment): LiveRun {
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
    return {
      name: host.name,
      pet: host.pet,
      get nowMs() {
        return host.nowMs();
      },
      events$: attachment.guard(this.#events),
      projection: (projection) => {
        const states$ = this.#states.observe(projection);
        if (states$ !== undefined) return attachment.guard(states$);
        throw new Error(`List ${projection.name} under the plugin's projections, to react to it.`);
      },
      timer: (delayMs, periodMs) => {
        return attachment.guard(timerOn(host, delayMs, periodMs).pipe(takeUntil(this.#ended)));
      },
      record: (definition, data, options) => {
        return write(() => {
          host.addFact(definition, data, options);
          this.#ownKinds.add(definition.kind);
        });
      },
      touch: (kind, x, y) => write(() => host.addTouch(kind, x, y)),
      warn: host.onWarning,
      ...(host.stop && { stop: host.stop }),
    };
  }
}
