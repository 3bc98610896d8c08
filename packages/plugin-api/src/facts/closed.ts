import { defineFact } from './defineFact.js';

/**
 * The recorder closed the log of a run that is not known to be over, because the run was idle or
 * the recorder was stopped. Open spans stay open, and a `resume` event follows if the run goes on.
 */
export const closedFact = defineFact('tidepet.closed', { reason: ['idle', 'stop'] });

/** The kind of the facts that hold a recorder's working state. Only a recorder reads them. */
export const STATE_FACT_KIND = 'tidepet.state';
