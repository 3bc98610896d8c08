import type { Bucket } from './bucket.js';
import type { PetState } from './petState.js';

export const BEHAVIOURS = ['swim', 'dive', 'roll', 'breathe', 'drift', 'doze', 'wake'] as const;
export const NEEDS = ['none', 'orient', 'approach', 'call'] as const;
export const POD_SIZE = 6;

export type Behaviour = (typeof BEHAVIOURS)[number];
export type Needs = (typeof NEEDS)[number];
export type ExpressionVersion = 1 | 2;
export type Point = readonly [x: number, y: number];

export interface PodMember {
  readonly id: string;
  readonly slot: number;
  readonly phase: number;
  readonly present: boolean;
}

export interface FallingFood {
  readonly x: number;
  readonly y: number;
  /** Falls from 1 to 0 over five seconds. */
  readonly life: number;
}

/** What the pet shows on one tick. Positions run from -1 to 1, with y pointing down. */
export interface Frame {
  readonly timeMs: number;
  readonly behaviour: Behaviour;
  readonly state: PetState;
  readonly telemetry?: Bucket | undefined;
  readonly needs: Needs;
  readonly pod: readonly PodMember[];
  readonly surface: number;
  readonly caustic: number;
  readonly food: FallingFood | null;
}
