import type { Outcome } from '@tidepet/core';
import {
  turnEndedFact,
  turnStartedFact,
  type TurnEnding,
  type UsageReport,
  type Work,
  type WorkSink,
} from '@tidepet/plugin-api';

export interface OpenTurn {
  /** Work of the main agent that is still open ends as `unknown`. */
  end(outcome: TurnEnding['outcome'], reason?: TurnEnding['reason']): Promise<void>;
}

export interface OpenReply {
  /** Takes what the reply used, if that is known. The outcome is `ok` by default. */
  end(usage?: UsageReport, outcome?: Outcome): Promise<void>;
}

export interface OpenWait {
  /** `ok` lets the work run from now. `declined` also ends it. */
  end(answer: 'ok' | 'declined'): Promise<void>;
}

export interface OpenWork {
  /** The work does not run until a person has answered, and that time counts as a wait. */
  waitForPerson(): OpenWait;
  end(outcome: Outcome): Promise<void>;
}

/**
 * For an agent loop in this process. Each `end` resolves once it is synced. A second end is
 * ignored, as is one after the log has closed. If the store has failed for good, a start still
 * returns, and its `end` rejects.
 */
export interface AgentLoop {
  /** The main agent has been given a prompt. */
  startTurn(): OpenTurn;
  /** The model is asked for a reply: the main agent's, unless a subagent is named. */
  startReply(options?: Pick<Work, 'agentId'>): OpenReply;
  /** Starts a piece of work now. Its strings are hashed or dropped. */
  startWork(work: Work): OpenWork;
}

export interface LoopHost {
  /** Throws if the log is closed. If it has failed, only `synced` says so. */
  report<Result>(tell: (sink: WorkSink) => Result): Result;
  isClosed(): boolean;
  synced(): Promise<void>;
}

/** Tells a sink what an agent's hooks would, so that the log reads the same. */
export class DirectLoop implements AgentLoop {
  readonly #host: LoopHost;
  #openTurnCount = 0;

  constructor(host: LoopHost) {
    this.#host = host;
  }

  startTurn(): OpenTurn {
    this.#host.report((sink) => sink.record(turnStartedFact, {}));
    this.#openTurnCount++;
    const end = this.#once(
      (sink, outcome: TurnEnding['outcome'], reason?: TurnEnding['reason']) => {
        sink.record(turnEndedFact, { outcome, reason });
        // Work does not say which turn it belongs to, so it may be that of another.
        if (--this.#openTurnCount === 0) sink.endOpen(undefined, '');
      },
    );
    return { end };
  }

  startReply({ agentId }: Pick<Work, 'agentId'> = {}): OpenReply {
    const id = this.#host.report((sink) => sink.start({ channel: 'reasoning', agentId }));
    const end = this.#once((sink, usage?: UsageReport, outcome: Outcome = 'ok') => {
      sink.end(id, outcome);
      if (usage !== undefined) sink.usage({ agentId, ...usage });
    });
    return { end };
  }

  startWork(work: Work): OpenWork {
    const id = this.#host.report((sink) => sink.start(work));
    let waitId: string | undefined;
    let hasEnded = false;
    function endWait(sink: WorkSink): void {
      if (waitId !== undefined) sink.end(waitId, 'ok');
      waitId = undefined;
    }
    function endWork(sink: WorkSink, outcome: Outcome): void {
      sink.end(id, outcome);
      hasEnded = true;
      endWait(sink);
    }
    const waitForPerson = (): OpenWait => {
      this.#host.report((sink) => {
        if (hasEnded) return;
        sink.pause(id);
        waitId ??= sink.start({ channel: 'human', isWaiting: true, agentId: work.agentId });
      });
      const end = this.#once((sink, answer: Outcome) => {
        if (answer !== 'ok') return endWork(sink, answer);
        endWait(sink);
        sink.resume(id);
      });
      return { end };
    };
    return { waitForPerson, end: (outcome) => this.#end((sink) => endWork(sink, outcome)) };
  }

  async #end(tell: (sink: WorkSink) => void): Promise<void> {
    if (this.#host.isClosed()) return;
    this.#host.report(tell);
    await this.#host.synced();
  }

  /** An end that is refused, as for a bad outcome, does not count. */
  #once<Args extends unknown[]>(
    tell: (sink: WorkSink, ...args: Args) => void,
  ): (...args: Args) => Promise<void> {
    let isTold = false;
    return (...args) =>
      this.#end((sink) => {
        if (!isTold) tell(sink, ...args);
        isTold = true;
      });
  }
}
