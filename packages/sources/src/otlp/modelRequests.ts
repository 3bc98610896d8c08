import type { Outcome } from '@tidepet/core';
import { retryFact, type WorkSink } from '@tidepet/plugin-api';
import { RecentMap } from '../kit/recentMap.js';
import { Twins, type Report } from './twins.js';

const RETRIED_CLIENT_ERRORS = [408, 409, 429];

export interface ModelRequest extends Report {
  readonly agentId: string | undefined;
  /** `retriable` is a failure after which the agent may try again. */
  readonly result: 'ok' | 'failed' | 'retriable';
}

/** The result of a request that failed with this HTTP status, or with none. */
export function resultOfFailure(statusCode: unknown): ModelRequest['result'] {
  const code = Number(statusCode);
  const isFinal = code >= 400 && code < 500 && !RETRIED_CLIENT_ERRORS.includes(code);
  return isFinal ? 'failed' : 'retriable';
}

/** Reports requests to the model as reasoning. One that fails and is tried again is no error. */
export class ModelRequests {
  readonly #sink: WorkSink;
  readonly #twins = new Twins();
  /** An exporter may send a batch twice. */
  readonly #retriedIds = new RecentMap<true>(256);
  /** By agent. */
  readonly #awaitingRetry = new Map<string | undefined, ModelRequest>();

  constructor(sink: WorkSink) {
    this.#sink = sink;
  }

  add(given: ModelRequest): void {
    const request = { ...given, id: this.#twins.idOf(given) };
    const { agentId, result } = request;
    const earlier = this.#awaitingRetry.get(agentId);
    this.#awaitingRetry.delete(agentId);
    if (earlier !== undefined && earlier.id !== request.id) this.#reportRetry(earlier, request);
    if (result === 'retriable') this.#awaitingRetry.set(agentId, request);
    else this.#report(request, result);
  }

  /**
   * The turn is over, so a request that failed will not be tried again. Spans may arrive ahead of
   * the log record that ends a turn, so a request that began after `atMs` belongs to the next.
   */
  endTurn(atMs = Infinity): void {
    for (const [agentId, request] of this.#awaitingRetry) {
      if (Number(request.startMs) >= atMs) continue;
      this.#awaitingRetry.delete(agentId);
      this.#report(request, 'failed');
    }
  }

  #reportRetry(failed: ModelRequest, next: ModelRequest): void {
    const { id, agentId, endMs } = failed;
    this.#report(failed, 'unknown');
    if (this.#retriedIds.get(id)) return;
    this.#retriedIds.set(id, true);
    const delayMs = Number(next.startMs) - Number(endMs);
    this.#sink.record?.(retryFact, delayMs >= 0 ? { delayMs } : {}, { atMs: endMs, agentId });
  }

  #report({ id, agentId, startMs, endMs }: ModelRequest, outcome: Outcome): void {
    this.#sink.whole({ id, channel: 'reasoning', agentId }, { outcome, startMs, endMs });
  }
}
