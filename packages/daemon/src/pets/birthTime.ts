import { petHue } from '@tidepet/dots';

/** Every hue occurs among this many milliseconds in a row. */
const CHOICES = 32;

/**
 * A pet's hue follows from its time of birth, so that its log alone gives it. This picks a recent
 * moment whose hue the fewest other pets have, and of those the one that is least like theirs.
 */
export function birthEpochMs(otherBirthsEpochMs: readonly number[], nowEpochMs: number): number {
  const counts = new Map<number, number>();
  for (const startedAtEpochMs of otherBirthsEpochMs) {
    const hue = petHue({ startedAtEpochMs });
    counts.set(hue, (counts.get(hue) ?? 0) + 1);
  }
  const choices = Array.from({ length: CHOICES }, (_, ageMs) => {
    const startedAtEpochMs = nowEpochMs - ageMs;
    const hue = petHue({ startedAtEpochMs });
    const distances = [...counts.keys()].map((other) => Math.abs(other - hue));
    return { startedAtEpochMs, count: counts.get(hue) ?? 0, distance: Math.min(360, ...distances) };
  });
  choices.sort((left, right) => left.count - right.count || right.distance - left.distance);
  return choices[0]?.startedAtEpochMs ?? nowEpochMs;
}
