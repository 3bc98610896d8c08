import type { Channel } from '@tidepet/core';

/** In the order in which pets are listed. */
export const PET_STATES = ['needs-you', 'working', 'idle', 'ended', 'unreadable'] as const;

/** What a pet is doing now, as `GET /v1/pets` lists it. */
export interface PetStatus {
  readonly name: string;
  readonly state: (typeof PET_STATES)[number];
  readonly caption: string;
  readonly channel: Channel | null;
  readonly format: string;
  readonly labels: Readonly<Record<string, string>>;
  readonly startedAtEpochMs: number | null;
  readonly lastActiveEpochMs: number | null;
  readonly waitingSinceEpochMs: number | null;
  readonly canTouch: boolean;
}
