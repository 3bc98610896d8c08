import type { Point } from '@tidepet/core';

/** A creature. */
export interface Skin {
  readonly name: string;
  /** One point for each dot, at rest. */
  readonly body: readonly Point[];
}
