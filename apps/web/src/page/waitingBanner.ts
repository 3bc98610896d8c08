import type { Observable } from 'rxjs';
import { element, setShown, setText } from '../dom.js';
import type { Pet } from '../pets/pet.js';
import { button } from './widgets.js';

/** Such as `Needs you: shop · claude`. Undefined while no pet does. */
export function waitingText(pets: readonly Pet[]): string | undefined {
  const [first, ...others] = pets.filter(({ phase }) => phase === 'needs-you');
  if (first === undefined) return undefined;
  return `Needs you: ${first.title}${others.length > 0 ? ` and ${others.length} more` : ''}`;
}

/** Names the pet that has waited longest, even when its row is held still or out of sight. */
export function createWaitingBanner(
  pets$: Observable<readonly Pet[]>,
  onChoose: (petId: string) => void,
): HTMLElement {
  let firstId = '';
  const banner = button('', () => onChoose(firstId), { class: 'waiting', hidden: '' });
  pets$.subscribe((pets) => {
    firstId = pets.find(({ phase }) => phase === 'needs-you')?.id ?? '';
    setText(banner, waitingText(pets) ?? '');
    setShown(banner, firstId !== '');
  });
  return element('span', { class: 'waiting-slot', role: 'status' }, banner);
}
