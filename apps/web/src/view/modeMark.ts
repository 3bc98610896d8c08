import type { Playback } from '@tidepet/runtime';
import { element, setShown, setText } from '../dom.js';
import type { OpenPet } from '../pets/pet.js';

/** Gives a function that marks the ocean whenever it does not show the present. */
export function addModeMark(
  ocean: HTMLElement,
  { opensAtEnd = false }: OpenPet,
): (playback: Playback, isCutOff: boolean) => void {
  const mark = ocean.appendChild(element('p', { class: 'mode', hidden: '' }));
  return ({ isLive, isBranch, tick, endTick }, isCutOff) => {
    // The end of a quiet pet's log is the last that is known of it.
    const isPresent = isLive || (opensAtEnd && tick >= endTick);
    ocean.classList.toggle('cut-off', isCutOff);
    setText(mark, isCutOff ? 'Disconnected' : 'Replay');
    // A branch has a bar of its own in that place.
    setShown(mark, (isCutOff || !isPresent) && !isBranch);
  };
}
