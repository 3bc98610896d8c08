import { defineFact } from './defineFact.js';
import { STOP_REASONS } from './run.js';
/** The agent passed a limit where Tidepet cannot end it. The fields are those of `tidepet.stop`. */
export const limitFact = defineFact('tidepet.limit', { reason: STOP_REASONS }, { limit: 'number', figure: 'number' });
