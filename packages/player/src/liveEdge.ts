import { tickAtMs, TICKS_PER_SECOND, type PetIdentity } from '@tidepet/core';
import type { Clock } from '@tidepet/plugin-api';

/** Time for an event to be synced and delivered before its tick is shown. */
const FIRST_LAG_TICKS = 6;
/** An event that is later than this was held up once, and says nothing about the next. */
const MAX_LAG_TICKS = 10 * TICKS_PER_SECOND;
/** The edge catches up when an event comes earlier than this before its turn. */
const MAX_SPARE_TICKS = TICKS_PER_SECOND / 2;

/** The latest tick of a growing log that can be shown. Silence writes nothing, so a clock tells. */
export class LiveEdge {
  readonly #clock: Clock;
  readonly #originEpochMs: number | undefined;
  #lagTicks = FIRST_LAG_TICKS;

  constructor(pet: PetIdentity, clock: Clock) {
    this.#clock = clock;
    this.#originEpochMs = pet.timing === 'arrival' ? pet.startedAtEpochMs : undefined;
  }

  /** Undefined for a log that does not run on the wall clock. */
  get tick(): number | undefined {
    if (this.#originEpochMs === undefined) return undefined;
    return tickAtMs(this.#clock.epochMs() - this.#originEpochMs) - this.#lagTicks;
  }

  /** Keeps the edge behind events that come late, and near those of a writer whose clock is ahead. */
  noteArrival(eventTick: number): void {
    const lateTicks = (this.tick ?? eventTick - 1) - eventTick + 1;
    if (lateTicks > 0 && this.#lagTicks + lateTicks <= MAX_LAG_TICKS)
      this.#lagTicks += lateTicks + 1;
    else if (lateTicks < -MAX_SPARE_TICKS) this.#lagTicks += lateTicks + FIRST_LAG_TICKS;
  }
}
