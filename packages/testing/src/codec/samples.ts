import {
  BEHAVIOURS,
  CHANNELS,
  createBucket,
  createRandom,
  MAX_TICK,
  OUTCOMES,
  PetWorld,
  TIMINGS,
  TOUCH_KINDS,
  touchEvent,
  type Bucket,
  type CheckpointEvent,
  type Interaction,
  type LogEvent,
  type PetIdentity,
  type PetRecording,
  type Point,
  type Span,
} from '@tidepet/core';

export const BODY: readonly Point[] = [
  [0.1, -0.2],
  [1 / 3, 0],
  [-0.75, 0.5],
];

/** Doubles that a float32, a decimal string or an integer shortcut would change. */
const HARD_FRACTIONS = [0.1 + 0.2, 1 / 3, Number.MIN_VALUE, 1 - 2 ** -53, 1e-300, 0, 1];

/** Text that every general-purpose encoding carries. */
export const ORDINARY_TEXTS = ['a', 'é', '鯨', '🐋', 'a\0b', '"\\\n\u2028', '7'];

/** Text that an encoding over UTF-8 or plain objects loses unless it takes care. */
export const HOSTILE_TEXTS = [
  ...['\ud800', 'a\udc00\ud800b', '\ufeffa', `\ufeff${'鯨'.repeat(40)}`, '\ufdd0"a"'],
  ...['__proto__', 'constructor', 'toJSON', 'hasOwnProperty', '\0'],
];

/** Valid events and recordings, the same for the same seed. */
export class Samples {
  readonly random: () => number;
  readonly #texts: readonly string[];

  constructor(seed: number, texts: readonly string[]) {
    this.random = createRandom(seed);
    this.#texts = texts;
  }

  below(limit: number): number {
    return Math.floor(this.random() * limit);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  #flag(): boolean {
    return this.random() < 0.5;
  }

  #fraction(): number {
    return this.#flag() ? this.pick(HARD_FRACTIONS) : this.random();
  }

  #signed(): number {
    return this.#fraction() * 2 - 1;
  }

  /** As often small as beyond 32 bits. */
  #tick(): number {
    return this.below(this.#flag() ? 100 : MAX_TICK);
  }

  #hash(pairs = this.pick([0, 4, 6, 16])): string {
    return Array.from({ length: pairs * 2 }, () => this.below(16).toString(16)).join('');
  }

  bucket(sequence: number): Bucket {
    const state = {
      activity: this.#fraction(),
      coherence: this.#fraction(),
      attention: this.#fraction(),
      channel: this.pick(CHANNELS),
      observed: this.#fraction(),
      roamX: this.#signed(),
      roamY: this.#signed(),
      flip: this.#signed(),
      lit: this.#fraction(),
    };
    return createBucket(sequence, state, {
      onsets: CHANNELS.map(() => this.pick([0, 0, 1, 250_000])),
      activeMs: CHANNELS.map(() => this.pick([0, 400, 1e8]) * this.#fraction()),
      errors: this.below(3),
      agentIds: this.#texts.filter(() => this.#flag()),
      waiting: this.#flag(),
    });
  }

  #touch(timeMs: number): Interaction {
    return { timeMs, kind: this.pick(TOUCH_KINDS), x: this.#signed(), y: this.#signed() };
  }

  #span(): Span {
    return {
      id: this.#hash(),
      nameHash: this.#hash(),
      agentId: this.#hash(),
      channel: this.pick(CHANNELS),
      startMs: this.#signed() * 1e9,
      isToolCall: this.#flag(),
      label: this.pick(['', ...this.#texts]),
      isWaiting: this.#flag(),
      isContinuation: this.#flag(),
      isContainer: this.#flag(),
    };
  }

  #spanEnded(): LogEvent {
    const span = this.#span();
    const ending = { endMs: span.startMs + this.#fraction(), outcome: this.pick(OUTCOMES) };
    const failure = this.#flag() && { failedAtMs: this.#fraction() };
    return { type: 'span-ended', span: { ...span, ...ending, ...failure } };
  }

  #identity(): PetIdentity {
    return {
      expressionVersion: this.pick([1, 2] as const),
      wild: this.#flag(),
      format: this.pick(this.#texts),
      timing: this.pick(TIMINGS),
      ...(this.#flag() && { startedAtEpochMs: this.pick([0, -1, 1_800_000_000_000.5, 8.64e15]) }),
      labels: Object.fromEntries(
        this.#texts.map((name) => [name, this.pick(['', ...this.#texts])]),
      ),
    };
  }

  #checkpoint(): CheckpointEvent {
    const world = {
      tick: 30 + this.#tick(),
      random: this.below(2 ** 32),
      behaviour: this.pick(BEHAVIOURS),
      until: this.#fraction(),
      targetX: this.#signed(),
      targetY: this.#signed(),
      x: this.#signed(),
      y: this.#signed(),
      flip: this.#signed(),
      lit: this.#fraction(),
      lastActivity: this.#fraction(),
      addressedAt: this.#flag() ? null : this.#fraction(),
      waitSince: this.pick([-1, 0, 0.5]),
      food: this.#flag() ? null : { time: this.#fraction(), x: this.#signed(), y: this.#signed() },
      members: this.#texts.slice(0, this.below(7)).map((id, slot) => {
        return { id, slot, phase: this.#fraction(), present: this.#flag() };
      }),
    };
    return {
      type: 'checkpoint',
      eventCount: this.pick([0, 7, Number.MAX_SAFE_INTEGER]),
      pet: this.#identity(),
      world,
      score: [this.pick([-1, 0, 7e9]), this.pick([-1, 0, 7e9]), this.#flag()],
      liveFromTick: this.pick([null, 0, this.#tick()]),
      ...(this.#flag() && { bucket: this.bucket(this.below(3)) }),
      historyHash: this.#hash(8),
    };
  }

  #birth(): LogEvent {
    const pet = this.#identity();
    const imported = this.pick([
      undefined,
      {},
      { body: [], playheadTick: 0, liveFromTick: 0 },
      { body: BODY, start: this.recording(2).checkpoint, playheadTick: this.#tick() },
    ]);
    return { type: 'birth', pet, ...(imported && { imported }) };
  }

  /** One or more events of each type. They are each valid, and do not make a log. */
  events(): LogEvent[] {
    const sequence = this.below(this.#flag() ? 2 : 7e9);
    return [
      this.#birth(),
      { type: 'span-started', span: this.#span() },
      this.#spanEnded(),
      ...[0, 1, 5, 0].map((step): LogEvent => ({
        type: 'bucket',
        bucket: this.bucket(sequence + step),
      })),
      { type: 'gap', sequence, count: 1 + this.below(1e6) },
      touchEvent(this.#touch(this.#fraction() * 1e12)),
      this.#checkpoint(),
      { type: 'resume', tick: this.#tick() },
      { type: 'end', tick: this.#tick(), durationMs: this.#fraction() * 1e12 },
    ];
  }

  /** A pet that may run wild at first, then is fed buckets and touched. */
  recording(version: 1 | 2, withCheckpoint = true): PetRecording {
    const tape = this.#flag() ? [this.bucket(0)] : [];
    const world = new PetWorld(BODY, tape, [], this.pick([1, 2] as const), version === 2);
    for (let round = 0; round < 4; round++) {
      const { kind, x, y } = this.#touch(0);
      if (this.#flag()) world.interact(kind, x, y);
      world.step(this.random() * 2);
      world.acceptTelemetry(this.bucket(0));
      if (version === 2 && this.random() < 0.2) world.prepareSegment().commit();
    }
    world.step(this.random());
    return world.recording(withCheckpoint);
  }
}
