import type { PetIdentity, Timing } from '@tidepet/core';

const TIMING_CAVEATS: Readonly<Partial<Record<Timing, string>>> = {
  partial: 'Some times unknown',
  order: 'In order, untimed',
};

/** What someone who sees only the picture must be told, if anything. */
export function caveatOf({ format, timing }: PetIdentity): string | undefined {
  return format === 'demo' ? 'Synthetic run' : TIMING_CAVEATS[timing];
}
