import {
  CHANNELS,
  createBucket,
  createRandom,
  OUTCOMES,
  TICKS_PER_BUCKET,
  TICKS_PER_SECOND,
  tickToMs,
  TOUCH_KINDS,
  touchEvent,
  type BirthEvent,
  type LogEvent,
  type Span,
} from '@tidepet/core';

export const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
export const HOUR_TICKS = 60 * MINUTE_TICKS;

const AGENT_IDS = ['a1', 'b2', 'c3', 'd4'];

export const BIRTH: BirthEvent = {
  type: 'birth',
  pet: { expressionVersion: 2, wild: false, format: 'test', timing: 'recorded', labels: {} },
};

/** Seeded events of every type, in an order that a log accepts. */
export class SampleRun {
  /** No event so far takes effect after it. */
  tick: number;
  readonly #random: () => number;

  constructor(seed: number, afterTick = 0) {
    this.#random = createRandom(seed);
    this.tick = afterTick;
  }

  /** Pauses come often, so that a few events make several checkpoints. */
  next(): LogEvent {
    if (this.#random() < 0.2) this.tick += this.#below(MINUTE_TICKS);
    const roll = this.#random();
    if (roll < 0.5) return this.bucket();
    if (roll < 0.6) return { type: 'span-started', span: this.#span() };
    if (roll < 0.8) return this.spanEnded();
    if (roll < 0.92) return this.#touch();
    if (roll < 0.96) return this.gap(1 + this.#below(200));
    if (roll < 0.98) return { type: 'resume', tick: this.tick };
    return { type: 'end', tick: this.tick, durationMs: tickToMs(this.tick) };
  }

  take(count: number): LogEvent[] {
    return Array.from({ length: count }, () => this.next());
  }

  bucket(): LogEvent {
    const random = this.#random;
    const channel = this.#pick(CHANNELS);
    const levels = { activity: random(), coherence: random(), attention: random() };
    const state = { ...levels, channel, observed: 1, roamX: 0, roamY: 0, flip: 1, lit: 1 };
    const bucket = createBucket(this.#claimSlots(1), state, {
      onsets: CHANNELS.map((name) => Number(name === channel)),
      activeMs: CHANNELS.map((name) => (name === channel ? this.#below(400) : 0)),
      errors: Number(random() < 0.1),
      agentIds: AGENT_IDS.slice(0, this.#below(AGENT_IDS.length + 1)),
      waiting: channel === 'human',
    });
    return { type: 'bucket', bucket };
  }

  gap(count: number): LogEvent {
    return { type: 'gap', sequence: this.#claimSlots(count), count };
  }

  spanEnded(): LogEvent {
    const span = this.#span();
    const endMs = span.startMs + this.#random() * 1000;
    return { type: 'span-ended', span: { ...span, endMs, outcome: this.#pick(OUTCOMES) } };
  }

  #touch(): LogEvent {
    const [x, y] = [this.#random() - 0.5, this.#random() - 0.5];
    return touchEvent({ timeMs: tickToMs(++this.tick), kind: this.#pick(TOUCH_KINDS), x, y });
  }

  #span(): Span {
    const id = this.#below(2 ** 32).toString(16);
    return {
      id: id.padStart(8, '0'),
      nameHash: this.#pick(AGENT_IDS),
      agentId: '',
      channel: this.#pick(CHANNELS),
      startMs: tickToMs(this.tick),
      isToolCall: true,
      label: 'Bash',
      isWaiting: false,
      isContinuation: false,
      isContainer: false,
    };
  }

  #claimSlots(count: number): number {
    const sequence = Math.floor(this.tick / TICKS_PER_BUCKET) + 1;
    this.tick = (sequence + count - 1) * TICKS_PER_BUCKET;
    return sequence;
  }

  #below(limit: number): number {
    return Math.floor(this.#random() * limit);
  }

  #pick<Item>(items: readonly Item[]): Item {
    return items[this.#below(items.length)] as Item;
  }
}

/** A birth, and then `count` events. */
export function sampleLog(seed: number, count: number): LogEvent[] {
  return [BIRTH, ...new SampleRun(seed).take(count)];
}
