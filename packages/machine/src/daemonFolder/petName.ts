import { hashRunId } from '@tidepet/recorder';

// Sixteen of each, for one hex digit. Changing them would give running agents new pets.
const MOODS =
  'amber bold brisk calm coral deep gentle jade keen lunar merry misty quiet silver swift wild';
const WHALES =
  'beluga blue bowhead dolphin fin grey humpback minke narwhal orca pilot porpoise right sei spinner vaquita';

function wordAt(words: string, hexDigit: string): string {
  return words.split(' ')[parseInt(hexDigit, 16)] ?? '';
}

/** A name that a person can tell apart, that is safe in a path, and that hides the run's id. */
export function petNameOf(salt: Uint8Array, runId: string): string {
  const hash = hashRunId(salt, runId);
  return [wordAt(MOODS, hash.charAt(0)), wordAt(WHALES, hash.charAt(1)), hash.slice(2, 12)].join(
    '-',
  );
}

/** A run whose id starts with this is a self-check, and is never shipped. */
export const PROBE_RUN_PREFIX = 'tidepet-doctor-';
