import { animationFrameScheduler, auditTime, combineLatest, map, type Observable } from 'rxjs';
import { element, setAttributes, setShown, setText } from '../markup/dom.js';
import type { Pet } from '../pets/pet.js';
import type { Look } from './appearance.js';
import { createThumbnails, thumbnailCanvas, type PaintThumbnail } from './thumbnails.js';
import { button } from './widgets.js';

interface Row {
  readonly element: HTMLElement;
  show(pet: Pet, isCurrent: boolean, paint: PaintThumbnail): void;
}

export interface PetListOptions {
  readonly pets$: Observable<readonly Pet[]>;
  readonly currentId$: Observable<string | undefined>;
  readonly look$: Observable<Look>;
  readonly onChoose: (petId: string) => void;
}

function createRow(onChoose: () => void): Row {
  const [canvas, title, caption] = [thumbnailCanvas(), element('strong'), element('span')];
  const chooser = button(canvas, onChoose, { class: 'pet' });
  chooser.append(element('span', { class: 'words' }, title, caption));
  let painted: { look: Pet['look']; paint: PaintThumbnail } | undefined;
  return {
    element: element('li', {}, chooser),
    show(pet, isCurrent, paint) {
      setText(title, pet.title);
      setText(caption, pet.caption);
      setAttributes(chooser, { title: pet.title, 'aria-current': isCurrent ? 'true' : undefined });
      chooser.classList.toggle('needs-you', pet.needsYou === true);
      if (painted?.look !== pet.look || painted.paint !== paint) paint(canvas, pet.look);
      painted = { look: pet.look, paint };
    },
  };
}

/** Moving an element takes the keyboard's focus from it. */
function reorder(list: HTMLElement, items: readonly HTMLElement[]): void {
  const { children } = list;
  if (items.length === children.length && items.every((item, at) => item === children[at])) return;
  const focused = document.activeElement;
  list.replaceChildren(...items);
  if (focused instanceof HTMLElement && list.contains(focused)) {
    focused.focus({ preventScroll: true });
  }
}

export function createPetList({ pets$, currentId$, look$, onChoose }: PetListOptions): HTMLElement {
  const list = element('ul');
  const nav = element('nav', { class: 'pets', 'aria-label': 'Pets', hidden: '' }, list);
  let rows = new Map<string, Row>();
  combineLatest([pets$, currentId$, look$.pipe(map(createThumbnails))])
    .pipe(auditTime(0, animationFrameScheduler))
    .subscribe(([pets, currentId, paint]) => {
      const kept = rows;
      rows = new Map();
      for (const pet of pets) {
        const row = kept.get(pet.id) ?? createRow(() => onChoose(pet.id));
        row.show(pet, pet.id === currentId, paint);
        rows.set(pet.id, row);
      }
      const items = [...rows.values()].map((row) => row.element);
      reorder(list, items);
      setShown(nav, pets.length > 1);
    });
  return nav;
}
