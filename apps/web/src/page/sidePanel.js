import { BehaviorSubject, combineLatest, distinctUntilChanged, filter, map } from 'rxjs';
import { element, setAttributes, setShown } from '../dom.js';
import { keyHelp } from '../view/keys.js';
import { legendBlocks } from './legend.js';
import { button } from './widgets.js';
const TAB_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
/** The summary, the legend and the keys, as tabs. */
export function createSidePanel(summary, look$) {
    const legend = element('div');
    const panels = Object.entries({ Summary: summary, Legend: legend, Keys: keyHelp() });
    const selected$ = new BehaviorSubject(0);
    const tabs = panels.map(([name, panel], index) => {
        const [tabId, panelId] = [`tab-${index}`, `panel-${index}`];
        setAttributes(panel, { id: panelId, role: 'tabpanel', 'aria-labelledby': tabId });
        panel.tabIndex = 0;
        const attributes = { id: tabId, role: 'tab', 'aria-controls': panelId };
        return { panel, tab: button(name, () => selected$.next(index), attributes) };
    });
    selected$.subscribe((selected) => {
        for (const [index, { tab, panel }] of tabs.entries()) {
            tab.ariaSelected = String(index === selected);
            tab.tabIndex = index === selected ? 0 : -1;
            setShown(panel, index === selected);
        }
    });
    combineLatest([look$, selected$])
        .pipe(filter(() => !legend.hidden), map(([look]) => look), distinctUntilChanged())
        .subscribe((look) => legend.replaceChildren(...legendBlocks(look)));
    const tabList = element('div', { role: 'tablist' }, ...tabs.map(({ tab }) => tab));
    tabList.addEventListener('keydown', (event) => {
        const step = TAB_STEPS[event.key];
        if (step === undefined)
            return;
        event.preventDefault();
        selected$.next((selected$.value + step + tabs.length) % tabs.length);
        tabs[selected$.value]?.tab.focus();
    });
    return element('aside', { class: 'side' }, tabList, ...tabs.map(({ panel }) => panel));
}
