import { coreError } from '../errors/catalogue.js';
import { describeValue } from '../errors/fields.js';
import { firstTickOf, type Bucket } from '../model/bucket.js';
import type { ExpressionVersion, Frame } from '../model/frame.js';
import type { Interaction } from '../model/interaction.js';
import type { PetState } from '../model/petState.js';
import { dueTick, MAX_TICK, TICKS_PER_BUCKET } from '../model/time.js';
import type { Voice } from '../model/voice.js';
import { frameOf, stateOf } from './frameOf.js';
import { regroup } from './pod.js';
import { applyRules, applyRulesUntil, applyTouch, isAtRest } from './rules.js';
import { Score, type ScoreMemory } from './score.js';
import { copyWorld, unbornWorld, type WorldState } from './worldState.js';

/** How often a long silence is checked for having settled. */
const REST_CHECK_TICKS = 1024;

export interface SimulationSetup {
  readonly expressionVersion: ExpressionVersion;
  /** The first tick that is not wild, or null while the pet has had no telemetry. */
  readonly liveFromTick: number | null;
  readonly tape?: Bucket[];
  readonly touches?: Interaction[];
  readonly saved?: SavedSimulation | undefined;
}

export interface SavedSimulation {
  readonly world: Readonly<WorldState>;
  readonly score: ScoreMemory;
  readonly bucketIndex: number;
  readonly touchIndex: number;
}

/** Runs the world over a tape and touches. Its owner may add input that lies in the future. */
export class Simulation {
  readonly expressionVersion: ExpressionVersion;
  readonly world: WorldState;
  readonly score: Score;
  readonly tape: Bucket[];
  readonly touches: Interaction[];
  liveFromTick: number | null;
  /** The last bucket that is due, or -1. */
  bucketIndex: number;
  /** The next touch to apply. */
  touchIndex: number;
  /** The bucket that the pod last regrouped for; null forces a regroup. */
  #podBucket: Bucket | undefined | null = null;

  constructor({ expressionVersion, liveFromTick, tape, touches, saved }: SimulationSetup) {
    this.expressionVersion = expressionVersion;
    this.liveFromTick = liveFromTick;
    this.tape = tape ?? [];
    this.touches = touches ?? [];
    this.world = copyWorld(saved?.world ?? unbornWorld());
    this.score = new Score(saved?.score);
    this.bucketIndex = saved?.bucketIndex ?? -1;
    this.touchIndex = saved?.touchIndex ?? 0;
  }

  get currentBucket(): Bucket | undefined {
    const bucket = this.bucketIndex < 0 ? undefined : this.tape[this.bucketIndex];
    if (bucket === undefined) return undefined;
    return this.world.tick < firstTickOf(bucket) + TICKS_PER_BUCKET ? bucket : undefined;
  }

  copy(): Simulation {
    const { expressionVersion, liveFromTick, world, bucketIndex, touchIndex } = this;
    const saved = { world, score: this.score.memory, bucketIndex, touchIndex };
    const [tape, touches] = [[...this.tape], [...this.touches]];
    return new Simulation({ expressionVersion, liveFromTick, tape, touches, saved });
  }

  frame(): Frame {
    const bucket = this.currentBucket;
    return frameOf(this.world, bucket, this.#state(bucket));
  }

  /** Runs one tick, and adds what it sounds to `voices`. */
  step(voices: Voice[]): void {
    const bucket = this.#runTick();
    this.score.play(this.world, bucket, this.#state(bucket), voices);
  }

  /** Runs silently to `tick`, ending in the state that stepping gives. */
  advanceTo(tick: number): void {
    const { world } = this;
    if (!Number.isInteger(tick) || tick < world.tick || tick > MAX_TICK) {
      const check = `The tick must be a whole number from ${world.tick} to ${MAX_TICK}.`;
      throw coreError('invalid-tick', check, { tick: world.tick, found: describeValue(tick) });
    }
    if (tick === world.tick) return;
    while (world.tick < tick) {
      const bucket = this.#runTick();
      if (bucket !== undefined) this.score.passBucket(bucket);
      this.#coast(bucket, Math.min(tick, this.#nextChangeTick(bucket) - 1));
    }
    this.score.passTick(tick, this.#state(this.currentBucket));
  }

  /** Forgets the oldest input, which must lie behind the cursors. */
  drop(bucketCount: number, touchCount: number): void {
    this.tape.splice(0, bucketCount);
    this.touches.splice(0, touchCount);
    this.bucketIndex -= bucketCount;
    this.touchIndex -= touchCount;
  }

  #state(bucket: Bucket | undefined): PetState {
    const isWild = this.liveFromTick === null || this.world.tick < this.liveFromTick;
    return stateOf(this.world, bucket, this.expressionVersion, isWild);
  }

  #nextBucketTick(): number {
    const bucket = this.tape[this.bucketIndex + 1];
    return bucket === undefined ? Infinity : firstTickOf(bucket);
  }

  #nextTouchTick(): number {
    const touch = this.touches[this.touchIndex];
    return touch === undefined ? Infinity : dueTick(touch.timeMs);
  }

  #nextChangeTick(bucket: Bucket | undefined): number {
    const bucketChange =
      bucket === undefined ? this.#nextBucketTick() : firstTickOf(bucket) + TICKS_PER_BUCKET;
    return Math.min(bucketChange, this.#nextTouchTick());
  }

  #runTick(): Bucket | undefined {
    const { world } = this;
    world.tick++;
    while (this.#nextBucketTick() <= world.tick) this.bucketIndex++;
    while (this.#nextTouchTick() <= world.tick) {
      applyTouch(world, this.touches[this.touchIndex++] as Interaction);
    }
    const bucket = this.currentBucket;
    applyRules(world, bucket, this.expressionVersion);
    if (bucket !== this.#podBucket) {
      world.members = regroup(world.members, bucket?.agentIds ?? []);
      this.#podBucket = bucket;
    }
    return bucket;
  }

  /** Runs ticks over which the input does not change, skipping those of a settled sleep. */
  #coast(bucket: Bucket | undefined, lastTick: number): void {
    const { world, expressionVersion } = this;
    while (world.tick < lastTick) {
      const checkTick = Math.min(lastTick, world.tick + REST_CHECK_TICKS);
      applyRulesUntil(world, bucket, expressionVersion, checkTick);
      if (bucket === undefined && isAtRest(world)) world.tick = lastTick;
    }
  }
}
