import { whale } from '@tidepet/dots';
import { BehaviorSubject, combineLatest, fromEvent, map, shareReplay, startWith, } from 'rxjs';
import { element, setShown } from '../dom.js';
import { withStorage } from './storage.js';
import { iconButton, select } from './widgets.js';
const THEME_KEY = 'tidepet-theme';
function observeMedia(query) {
    const list = matchMedia(query);
    return fromEvent(list, 'change').pipe(startWith(undefined), map(() => list.matches));
}
function savedTheme() {
    const saved = withStorage((storage) => storage.getItem(THEME_KEY));
    return saved === 'dark' || saved === 'light' ? saved : undefined;
}
export function createAppearance() {
    const { dataset } = document.documentElement;
    const skin$ = new BehaviorSubject(whale);
    const chosenTheme$ = new BehaviorSubject(savedTheme());
    const look$ = combineLatest([
        skin$,
        chosenTheme$,
        observeMedia('(prefers-color-scheme: light)'),
        observeMedia('(prefers-reduced-motion: reduce)'),
    ]).pipe(map(([skin, chosenTheme, prefersLight, reducedMotion]) => {
        return { skin, theme: chosenTheme ?? (prefersLight ? 'light' : 'dark'), reducedMotion };
    }), shareReplay(1));
    look$.subscribe(({ theme }) => (dataset.theme = theme));
    function switchTheme() {
        const theme = dataset.theme === 'dark' ? 'light' : 'dark';
        withStorage((storage) => storage.setItem(THEME_KEY, theme));
        chosenTheme$.next(theme);
    }
    const skinSlot = element('span', { hidden: '' });
    return {
        look$,
        controls: [skinSlot, iconButton('theme', 'Switch between light and dark', switchTheme)],
        offerSkins(skins) {
            const options = skins.map(({ name }, index) => [String(index), name]);
            const choose = (index) => skin$.next(skins[Number(index)] ?? whale);
            skinSlot.replaceChildren(select('Skin', options, choose));
            setShown(skinSlot, skins.length > 1);
            choose('0');
        },
    };
}
