import { formatClock, type PetStatus } from '@tidepet/projections';
import { fitText } from '../text.js';
import { isLive, phaseOf, phaseStartOf, rosterOf, tallyOf } from './roster.js';

const MAX_NAMED_PETS = 2;
const MAX_NAME_COLUMNS = 24;
/** A prompt or a status bar gives a meaning to `$`, `%`, `#` and more, so only these are kept. */
const NOT_PLAIN = /[^\p{L}\p{M}\p{N} ._+-]/gu;

function waitText(pet: PetStatus, nowEpochMs: number): string {
  const name = fitText((pet.project ?? pet.name).replace(NOT_PLAIN, '_'), MAX_NAME_COLUMNS);
  return `${name} needs you ${formatClock(nowEpochMs - (phaseStartOf(pet) ?? nowEpochMs))}`;
}

/** Such as `shop needs you 0:42 · 2 working`. It is empty when no pet is live. */
export function statusLine(pets: readonly PetStatus[], nowEpochMs: number): string {
  const live = rosterOf(pets.filter(isLive), nowEpochMs);
  const waiting = live.filter((pet) => phaseOf(pet) === 'needs-you');
  if (waiting.length > MAX_NAMED_PETS) return tallyOf(live).join(' · ');
  const others = live.slice(waiting.length);
  return [...waiting.map((pet) => waitText(pet, nowEpochMs)), ...tallyOf(others)].join(' · ');
}
