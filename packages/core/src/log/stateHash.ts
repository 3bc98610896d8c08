import type { Bucket } from '../model/bucket.js';
import { CHANNELS } from '../model/channels.js';
import { BEHAVIOURS } from '../model/frame.js';
import { TOUCH_KINDS, type Interaction } from '../model/interaction.js';
import type { WorldState } from '../world/worldState.js';

const EMPTY_HASH = '9e3779b985ebca6b';
const scratch = new DataView(new ArrayBuffer(8));
/** Where a bucket's numbers are gathered, since lists of mixed kinds are slow to read. */
const bucketValues = new Float64Array(13 + 2 * CHANNELS.length);

function toHex(lane: number): string {
  return (lane >>> 0).toString(16).padStart(8, '0');
}

/**
 * A 64-bit running hash of numbers, for noticing accidents, not forgeries. It never sees an id,
 * so it is the same under every salt. Stored checkpoints hold it: its arithmetic must not change.
 */
export class StateHash {
  #high: number;
  #low: number;

  constructor(hex = EMPTY_HASH) {
    this.#high = Number.parseInt(hex.slice(0, 8), 16) | 0;
    this.#low = Number.parseInt(hex.slice(8), 16) | 0;
  }

  get hex(): string {
    return toHex(this.#high) + toHex(this.#low);
  }

  addBucket(bucket: Bucket): void {
    let at = 0;
    bucketValues[at++] = bucket.sequence;
    bucketValues[at++] = bucket.activity;
    bucketValues[at++] = bucket.coherence;
    bucketValues[at++] = bucket.attention;
    bucketValues[at++] = bucket.observed;
    bucketValues[at++] = bucket.roamX;
    bucketValues[at++] = bucket.roamY;
    bucketValues[at++] = bucket.flip;
    bucketValues[at++] = bucket.lit;
    bucketValues[at++] = CHANNELS.indexOf(bucket.channel);
    bucketValues[at++] = bucket.errors;
    bucketValues[at++] = bucket.agentIds.length;
    bucketValues[at++] = Number(bucket.waiting);
    for (let index = 0; index < CHANNELS.length; index++, at++) {
      bucketValues[at] = bucket.onsets[index] as number;
      bucketValues[at + CHANNELS.length] = bucket.activeMs[index] as number;
    }
    this.#add(bucketValues);
  }

  addTouch({ timeMs, kind, x, y }: Interaction): void {
    this.#addAll(timeMs, TOUCH_KINDS.indexOf(kind), x, y);
  }

  addWorld(world: Readonly<WorldState>): void {
    const { tick, random, until, targetX, targetY, x, y, flip, lit, food, members } = world;
    this.#addAll(tick, random, BEHAVIOURS.indexOf(world.behaviour), until);
    this.#addAll(targetX, targetY, x, y, flip, lit);
    this.#addAll(world.lastActivity, world.addressedAt ?? -1, world.waitSince);
    this.#addAll(...(food === null ? [-1] : [food.time, food.x, food.y]));
    this.#addAll(members.length, members.filter((member) => member.present).length);
  }

  #addAll(...values: number[]): void {
    this.#add(Float64Array.from(values));
  }

  #add(values: Float64Array): void {
    let high = this.#high;
    let low = this.#low;
    for (let index = 0; index < values.length; index++) {
      scratch.setFloat64(0, (values[index] as number) + 0);
      high = Math.imul(high ^ scratch.getInt32(0), 0x9e3779b1) + low;
      high ^= high >>> 15;
      low = Math.imul(low ^ scratch.getInt32(4), 0x85ebca77) + high;
      low ^= low >>> 13;
    }
    this.#high = high;
    this.#low = low;
  }
}
