import type { Channel, EndedSpan, FactEvent, Span } from '@tidepet/core';
import {
  countedFact,
  isWait,
  retryFact,
  turnEndedFact,
  turnStartedFact,
} from '@tidepet/plugin-api';
import { openWaits } from '../calls/calls.js';
import { LayeredTime } from './layeredTime.js';
import type { Stretch } from './summary.js';

export const WALL_PARTS = ['tools', 'model', 'waiting', 'idle', 'unknown'] as const;

export type WallPart = (typeof WALL_PARTS)[number];

/** Each instant of a run goes to the first part that applies, so they add up to its duration. */
export type WallTime = Readonly<Record<WallPart, number>>;

export interface WallTotals {
  readonly wallMs: WallTime;
  /** The part of `model` that went on waiting to retry. */
  readonly retryMs: number;
  readonly longestReply: Stretch | undefined;
  readonly longestRetry: Stretch | undefined;
}

const CALL = 1;
/** A call that runs a subagent. */
const DELEGATION = 2;
const MODEL = 4;
const RETRY = 8;
const WAIT = 16;
const BETWEEN_TURNS = 32;
/** Work that is no call, such as a command in the background or a span of a database query. */
const OTHER_WORK = 64;

const MODEL_CHANNELS: readonly Channel[] = ['reasoning', 'communication'];
const UNTIMED_CHANNELS: readonly Channel[] = ['human', 'error', 'agent', 'orchestration'];

function partOf(layers: number): WallPart {
  if (layers & CALL) return 'tools';
  // A subagent that waits for a person is not running, and nor is the call that started it.
  const isOnlyWaiting = (layers & (WAIT | MODEL | RETRY)) === WAIT;
  if (isOnlyWaiting) return 'waiting';
  if (layers & DELEGATION) return 'tools';
  if (layers & (MODEL | RETRY)) return 'model';
  if (layers & BETWEEN_TURNS) return 'idle';
  return layers & OTHER_WORK ? 'tools' : 'unknown';
}

/** Whole milliseconds that still add up, since it is the running sum that is rounded. */
function rounded(exactMs: WallTime, durationMs: number): WallTime {
  const wallMs = { ...exactMs };
  let exactSumMs = 0;
  let sumMs = 0;
  for (const part of WALL_PARTS) {
    exactSumMs += exactMs[part];
    wallMs[part] = Math.min(Math.round(exactSumMs), Math.floor(durationMs)) - sumMs;
    sumMs += wallMs[part];
  }
  const largest = WALL_PARTS.reduce((left, right) => (wallMs[right] > wallMs[left] ? right : left));
  wallMs[largest] += durationMs - sumMs;
  return wallMs;
}

function longer(longest: Stretch | undefined, atMs: number, durationMs: number): Stretch {
  return longest !== undefined && longest.durationMs >= durationMs ? longest : { atMs, durationMs };
}

/** Where a run's wall-clock time went. Spans may overlap, and come in any order. */
export class WallClock {
  readonly #time = new LayeredTime();
  #idleFromMs: number | undefined;
  #longestReply: Stretch | undefined;
  #longestRetry: Stretch | undefined;
  /** Work on memory that is no call is a compaction for some agents, and a retrieval for others. */
  #isMemoryCompaction = false;

  addSpan(span: EndedSpan): void {
    const { startMs, endMs } = span;
    const layer = this.#layerOf(span);
    if (layer !== 0) this.#time.cover(layer, startMs, endMs);
    if (layer === MODEL) this.#longestReply = longer(this.#longestReply, startMs, endMs - startMs);
  }

  addFact(fact: FactEvent): void {
    const { atMs } = fact;
    if (turnEndedFact.is(fact)) {
      this.#idleFromMs ??= atMs;
    } else if (turnStartedFact.is(fact)) {
      this.#time.cover(BETWEEN_TURNS, this.#idleFromMs ?? atMs, atMs);
      this.#idleFromMs = undefined;
    } else if (retryFact.is(fact)) {
      const { delayMs = 0 } = fact.data;
      this.#time.cover(RETRY, atMs, atMs + delayMs);
      this.#longestRetry = longer(this.#longestRetry, atMs, delayMs);
    } else if (countedFact.is(fact) && fact.data.what === 'compactions') {
      this.#isMemoryCompaction = true;
    }
  }

  /**
   * `open` are the spans that have not ended, each as if it ended at `toMs`. `held` have ended, and
   * have not been added yet.
   */
  totals(
    fromMs: number,
    toMs: number,
    open: readonly EndedSpan[],
    held: readonly EndedSpan[] = [],
  ): WallTotals {
    const time = this.#time.copy();
    for (const span of held) time.cover(this.#layerOf(span), span.startMs, span.endMs);
    time.cover(BETWEEN_TURNS, this.#idleFromMs ?? toMs, toMs);
    // Only its end tells when a call was allowed. Until then, a wait means that it is not running.
    const waitingIds = new Set(openWaits({ open }).map((span) => span.agentId));
    for (const span of open) {
      const layer = this.#layerOf(span);
      if (layer !== CALL || !waitingIds.has(span.agentId)) time.cover(layer, span.startMs, toMs);
    }
    const exactMs = { tools: 0, model: 0, waiting: 0, idle: 0, unknown: 0 };
    let retryMs = 0;
    for (const [layers, amountMs] of time.totals(fromMs, toMs)) {
      exactMs[partOf(layers)] += amountMs;
      if (partOf(layers) === 'model' && layers & RETRY) retryMs += amountMs;
    }
    return {
      wallMs: rounded(exactMs, toMs - fromMs),
      retryMs,
      longestReply: this.#longestReply,
      longestRetry: this.#longestRetry,
    };
  }

  #layerOf(span: Span): number {
    const { channel } = span;
    if (isWait(span)) return WAIT;
    if (span.isToolCall) return channel === 'agent' ? DELEGATION : CALL;
    if (span.isContainer || UNTIMED_CHANNELS.includes(channel)) return 0;
    const isCompaction = channel === 'memory' && this.#isMemoryCompaction;
    return isCompaction || MODEL_CHANNELS.includes(channel) ? MODEL : OTHER_WORK;
  }
}
