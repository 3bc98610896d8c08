import type { Phase } from '@tidepet/plugin-api';
import type { PetStatus } from '@tidepet/projections';

/** A list of a user's own making may give only a state. */
const PHASE_OF_STATE: Readonly<Record<PetStatus['state'], Phase>> = {
  'needs-you': 'needs-you',
  working: 'tool',
  idle: 'unknown',
  ended: 'ended',
  unreadable: 'unknown',
};

/** The most pressing come first. */
const TALLIES: readonly (readonly [words: string, phases: readonly Phase[]])[] = [
  ['needs you', ['needs-you']],
  ['failed', ['failed']],
  ['your turn', ['your-turn']],
  ['working', ['thinking', 'tool']],
  ['quiet', ['unknown']],
];

/** A pet that has ended keeps its row for this long, so that its end is seen. */
const LINGER_MS = 60_000;

export function phaseOf(pet: PetStatus): Phase {
  return pet.phase ?? PHASE_OF_STATE[pet.state];
}

export function phaseStartOf(pet: PetStatus): number | null {
  return pet.phaseSinceEpochMs ?? pet.waitingSinceEpochMs ?? pet.lastActiveEpochMs;
}

export function isLive(pet: PetStatus): boolean {
  return pet.state !== 'ended' && pet.state !== 'unreadable';
}

function compare(left: PetStatus, right: PetStatus): number {
  const waitOf = (pet: PetStatus): number =>
    phaseOf(pet) === 'needs-you' ? (phaseStartOf(pet) ?? 0) : Number.MAX_SAFE_INTEGER;
  return (
    waitOf(left) - waitOf(right) ||
    (left.startedAtEpochMs ?? 0) - (right.startedAtEpochMs ?? 0) ||
    (left.name < right.name ? -1 : 1)
  );
}

/** The pets to show: the longest wait first, and then the oldest, so that work moves no row. */
export function rosterOf(pets: readonly PetStatus[], nowEpochMs: number): PetStatus[] {
  const hasJustEnded = (pet: PetStatus): boolean =>
    nowEpochMs - (phaseStartOf(pet) ?? 0) < LINGER_MS;
  return pets.filter((pet) => isLive(pet) || hasJustEnded(pet)).sort(compare);
}

/** Such as `1 needs you` and `2 working`. */
export function tallyOf(pets: readonly PetStatus[]): string[] {
  const livePhases = pets.filter(isLive).map(phaseOf);
  return TALLIES.flatMap(([words, phases]) => {
    const { length } = livePhases.filter((phase) => phases.includes(phase));
    return length === 0 ? [] : `${length} ${length > 1 ? words.replace('needs', 'need') : words}`;
  });
}
