import { OUTCOMES } from '@tidepet/core';
import { defineFact } from './defineFact.js';

/**
 * A span that has ended turned out otherwise. `spanId` is its id as the log holds it. A late result
 * may also say when it really ran, on the log's clock.
 */
export const correctionFact = defineFact(
  'tidepet.correction',
  { spanId: 'hash', was: OUTCOMES, outcome: OUTCOMES },
  { startMs: 'number', endMs: 'number' },
);

/** A session file is read from here on, and shows what the notes so far say is missing. */
export const notesWithdrawnFact = defineFact('tidepet.notes-withdrawn', {});
