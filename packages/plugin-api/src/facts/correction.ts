import { ACTIVITIES, OUTCOMES, VERDICTS } from '@tidepet/core';
import { defineFact } from './defineFact.js';

/**
 * A span that has ended turned out otherwise. `spanId` is its id as the log holds it. A late result
 * may also say when it really ran, on the log's clock. With `activity`, the call had that one too,
 * and `verdict` is how it ended.
 */
export const correctionFact = defineFact(
  'tidepet.correction',
  { spanId: 'hash', was: OUTCOMES, outcome: OUTCOMES },
  { startMs: 'number', endMs: 'number', activity: ACTIVITIES, verdict: VERDICTS },
);

/** A session file is read from here on, and shows what the notes so far say is missing. */
export const notesWithdrawnFact = defineFact('tidepet.notes-withdrawn', {});
