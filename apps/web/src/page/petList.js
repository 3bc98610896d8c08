import { animationFrameScheduler, auditTime, combineLatest, fromEvent, map, startWith, } from 'rxjs';
import { element, setShown, setText } from '../dom.js';
import { createPetRow } from './petRow.js';
import { createThumbnails } from './thumbnails.js';
/** A fleet may have thousands. The rest are found by searching. */
const MAX_ROWS = 100;
const MIN_PETS_TO_SEARCH = 12;
/** Moving an element takes the keyboard's focus from it. */
function reorder(list, items) {
    const { children } = list;
    if (items.length === children.length && items.every((item, at) => item === children[at]))
        return;
    const focused = document.activeElement;
    list.replaceChildren(...items);
    if (focused instanceof HTMLElement && list.contains(focused)) {
        focused.focus({ preventScroll: true });
    }
}
function matching(pets, query) {
    const words = query.toLowerCase().split(/\s+/);
    return pets.filter(({ title, detail = '', caption }) => {
        const text = `${title} ${detail} ${caption}`.toLowerCase();
        return words.every((word) => text.includes(word));
    });
}
function remarkOn(foundCount) {
    if (foundCount === 0)
        return 'No pet matches.';
    if (foundCount <= MAX_ROWS)
        return '';
    return `${(foundCount - MAX_ROWS).toLocaleString('en')} more. Search to find them.`;
}
export function createPetList({ pets$, currentId$, look$, onChoose }) {
    const label = 'Find a pet';
    const search = element('input', { type: 'search', placeholder: label, 'aria-label': label });
    const [list, remark] = [element('ul'), element('p', { class: 'faint' })];
    const attributes = { class: 'pets', 'aria-label': 'Pets', hidden: '' };
    const nav = element('nav', attributes, search, list, remark);
    const query$ = fromEvent(search, 'input').pipe(map(() => search.value), startWith(''));
    let rows = new Map();
    combineLatest([pets$, query$, currentId$, look$.pipe(map(createThumbnails))])
        .pipe(auditTime(0, animationFrameScheduler))
        .subscribe(([pets, query, currentId, paint]) => {
        const found = matching(pets, query);
        const kept = rows;
        rows = new Map();
        for (const pet of found.slice(0, MAX_ROWS)) {
            const row = kept.get(pet.id) ?? createPetRow(() => onChoose(pet.id));
            row.show(pet, pet.id === currentId, paint);
            rows.set(pet.id, row);
        }
        const items = [...rows.values()].map((row) => row.element);
        reorder(list, items);
        setText(remark, remarkOn(found.length));
        setShown(search, pets.length >= MIN_PETS_TO_SEARCH || query !== '');
        setShown(nav, pets.length > 1);
    });
    return nav;
}
