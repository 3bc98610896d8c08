import type { EndedSpan, LogEvent } from '@tidepet/core';
import {
  compactionFact,
  isWait,
  retryFact,
  turnEndedFact,
  usageFact,
  type Plugin,
} from '@tidepet/plugin-api';
import {
  Corrections,
  failureOf,
  PET_STATES,
  tokenCount,
  type PetStatus,
} from '@tidepet/projections';
import { Counter, exposition } from './exposition.js';

const PETS = { name: 'tidepet_pets', help: 'Pets that the daemon lists.', label: 'state' };
const TOKEN_TYPES = {
  input: 'inputTokens',
  output: 'outputTokens',
  cache_read: 'cacheReadTokens',
  cache_write: 'cacheWriteTokens',
} as const;

function counter(name: string, help: string, label?: string, values?: readonly string[]): Counter {
  return new Counter({ name: `tidepet_${name}_total`, help, ...(label && { label }) }, values);
}

/** Counts the work that the daemon has recorded since it started, over all its pets. */
export class DaemonMetrics {
  readonly #counters = {
    calls: counter('tool_calls', 'Tool calls that have ended.', 'tool'),
    failed: counter('tool_calls_failed', 'Tool calls that failed.', 'tool'),
    declined: counter('tool_calls_declined', 'Tool calls that were declined.', 'tool'),
    toolTime: counter('tool_seconds', 'Time spent in tool calls that have ended.', 'tool'),
    waitTime: counter('waiting_seconds', 'Time spent in waits for a person that have ended.'),
    errors: counter('errors', 'Failed tool calls, and every other failure.'),
    turns: counter('turn_ends', 'Ends of turns.', 'outcome', turnEndedFact.fields.outcome as []),
    retries: counter('retries', 'Requests to a model that were sent again.'),
    compactions: counter('compactions', 'Times that an agent summarised its context.'),
    tokens: counter('tokens', 'Tokens by type.', 'type', Object.keys(TOKEN_TYPES)),
    modelTokens: counter('model_tokens', 'Tokens of all types, by model.', 'model'),
    cost: counter('cost_usd', 'Dollars spent on tokens that have a price.', 'model'),
  };

  readonly plugin: Plugin = {
    name: 'metrics',
    apiVersion: 1,
    react: (run) => {
      const corrections = new Corrections();
      return run.events$.subscribe((event) => this.#add(event, corrections));
    },
  };

  /** In Prometheus's text format. */
  scrape(pets: readonly PetStatus[]): string {
    const counts = PET_STATES.map((state) => {
      return [state, pets.filter((pet) => pet.state === state).length] as const;
    });
    const counters = Object.values(this.#counters).map((each) => each.scrape());
    return [exposition(PETS, 'gauge', counts), ...counters].join('');
  }

  #add(event: LogEvent, corrections: Corrections): void {
    const { turns, retries, compactions, tokens, modelTokens, cost } = this.#counters;
    const correction = corrections.add(event);
    if (correction !== undefined) {
      this.#addSpan(correction.before, -1);
      this.#addSpan(correction.after, 1);
    }
    if (event.type === 'span-ended') this.#addSpan(event.span, 1);
    if (turnEndedFact.is(event)) turns.add(1, event.data.outcome);
    if (retryFact.is(event)) retries.add(1);
    if (compactionFact.is(event)) compactions.add(1);
    if (!usageFact.is(event)) return;
    const { data } = event;
    for (const [type, field] of Object.entries(TOKEN_TYPES)) tokens.add(data[field], type);
    modelTokens.add(tokenCount(data), data.model);
    // A model with no price has an unknown cost, which is not a cost of 0.
    if (data.costUsd !== 0) cost.add(data.costUsd, data.model);
  }

  /** Adds a span to the counters or, when `sign` is -1, takes it back. */
  #addSpan(span: EndedSpan, sign: 1 | -1): void {
    const { calls, toolTime, waitTime, errors, failed, declined } = this.#counters;
    const { isToolCall, outcome, label } = span;
    const seconds = (sign * (span.endMs - span.startMs)) / 1000;
    if (failureOf(span) !== undefined) errors.add(sign);
    if (isWait(span)) waitTime.add(seconds);
    if (!isToolCall) return;
    calls.add(sign, label);
    toolTime.add(seconds, label);
    failed.add(outcome === 'failed' ? sign : 0, label);
    declined.add(outcome === 'declined' ? sign : 0, label);
  }
}
