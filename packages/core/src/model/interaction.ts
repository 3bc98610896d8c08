import { Fields } from '../errors/fields.js';
import type { Place } from '../errors/petError.js';

export const TOUCH_KINDS = ['attention', 'food'] as const;

export type TouchKind = (typeof TOUCH_KINDS)[number];

/** A touch, as a recording stores it. */
export interface Interaction {
  readonly timeMs: number;
  readonly kind: TouchKind;
  readonly x: number;
  readonly y: number;
}

export function readInteraction(value: unknown, notBeforeMs = 0, place?: Place): Interaction {
  const fields = new Fields(value, 'invalid-interaction', place);
  return {
    timeMs: fields.number('timeMs', notBeforeMs, Number.MAX_VALUE),
    kind: fields.oneOf('kind', TOUCH_KINDS),
    x: fields.number('x', -1, 1),
    y: fields.number('y', -1, 1),
  };
}
