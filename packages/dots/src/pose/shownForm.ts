import { CHANNELS, type Channel, type Frame } from '@tidepet/core';
import type { PhaseChange } from '../phase.js';
import { formIn } from './beat.js';
import { History } from './history.js';
import { FAILED_FORM, YOUR_TURN_FORM } from './rigForms.js';

/** The form that the dots hold, or are on their way to, so that a caption can name the same. */
export function shownForm(
  recentFrames: readonly Frame[],
  phaseChanges: readonly PhaseChange[],
): Channel | 'your-turn' | 'failed' | undefined {
  const form = formIn(new History(recentFrames, 0, false, phaseChanges), 0);
  if (form === YOUR_TURN_FORM) return 'your-turn';
  return form === FAILED_FORM ? 'failed' : CHANNELS[form];
}
