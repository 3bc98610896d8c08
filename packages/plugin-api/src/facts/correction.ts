import { OUTCOMES } from '@tidepet/core';
import { defineFact } from './defineFact.js';

/** A span that has ended turned out otherwise. `spanId` is its id as the log holds it. */
export const correctionFact = defineFact('tidepet.correction', {
  spanId: 'hash',
  was: OUTCOMES,
  outcome: OUTCOMES,
});

/** A session file is read from here on, and shows what the notes so far say is missing. */
export const notesWithdrawnFact = defineFact('tidepet.notes-withdrawn', {});
