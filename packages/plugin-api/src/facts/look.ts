import { LOOK_MOODS } from '@tidepet/dots';
import { defineFact } from './defineFact.js';

/**
 * Dresses the pet in every renderer, and changes only the fields that it names. `size` (0.5 to 1.5)
 * and `pace` (0.25 to 3) start at 1, `hue` is in degrees, and `level` runs to 99. `streakDays` is
 * shown in words, in lists of pets.
 */
export const lookFact = defineFact(
  'tidepet.look',
  {},
  {
    size: 'number',
    hue: 'number',
    pace: 'number',
    mood: LOOK_MOODS,
    level: 'number',
    streakDays: 'number',
  },
);
