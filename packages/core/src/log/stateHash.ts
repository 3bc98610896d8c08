import type { Bucket } from '../model/bucket.js';
import { CHANNEL_TRAITS } from '../model/channels.js';
import { BEHAVIOURS } from '../model/frame.js';
import { TOUCH_KINDS, type Interaction } from '../model/interaction.js';
import type { WorldState } from '../world/worldState.js';

const EMPTY_HASH = '9e3779b985ebca6b';
const scratch = new DataView(new ArrayBuffer(8));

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
    const { sequence, activity, coherence, attention, observed, roamX, roamY, flip, lit } = bucket;
    this.#add([sequence, activity, coherence, attention, observed, roamX, roamY, flip, lit]);
    this.#add([CHANNEL_TRAITS[bucket.channel].index, bucket.errors, bucket.agentIds.length]);
    this.#add([Number(bucket.waiting)]);
    this.#add(bucket.onsets);
    this.#add(bucket.activeMs);
  }

  addTouch({ timeMs, kind, x, y }: Interaction): void {
    this.#add([timeMs, TOUCH_KINDS.indexOf(kind), x, y]);
  }

  addWorld(world: Readonly<WorldState>): void {
    const { tick, random, until, targetX, targetY, x, y, flip, lit, food, members } = world;
    this.#add([tick, random, BEHAVIOURS.indexOf(world.behaviour), until]);
    this.#add([targetX, targetY, x, y, flip, lit]);
    this.#add([world.lastActivity, world.addressedAt ?? -1, world.waitSince]);
    this.#add(food === null ? [-1] : [food.time, food.x, food.y]);
    this.#add([members.length, members.filter((member) => member.present).length]);
  }

  #add(values: readonly number[]): void {
    let high = this.#high;
    let low = this.#low;
    for (const value of values) {
      scratch.setFloat64(0, value + 0);
      high = Math.imul(high ^ scratch.getInt32(0), 0x9e3779b1) + low;
      high ^= high >>> 15;
      low = Math.imul(low ^ scratch.getInt32(4), 0x85ebca77) + high;
      low ^= low >>> 13;
    }
    this.#high = high;
    this.#low = low;
  }
}
