import { BehaviorSubject, combineLatest, fromEvent, map } from 'rxjs';
import { element, setText } from '../dom.js';
import { openView } from '../view/petView.js';
import { createAppearance } from './appearance.js';
import { createExportMenu, exportFormats } from './exporting.js';
import { formatLink, parseLink } from './link.js';
import { createNotices } from './notices.js';
import { createPetList } from './petList.js';
import { createQuietView } from './quietView.js';
import { createSidePanel } from './sidePanel.js';
import { createSound } from './sound.js';
/** The whole page: a list of pets, and the one that is playing. */
export class Page {
    notices = createNotices();
    #appearance = createAppearance();
    #pets$ = new BehaviorSubject([]);
    #view$ = new BehaviorSubject(undefined);
    #main = element('main');
    #summary = element('div');
    #context;
    #showCount = 0;
    #isSteered = false;
    constructor({ codecs, controls = [] }) {
        const { look$ } = this.#appearance;
        const sound = createSound();
        const quietView = createQuietView();
        this.#context = { look$, sound, quietView, notices: this.notices };
        const title = element('h1');
        const exportMenu = createExportMenu(exportFormats(codecs), (format) => {
            this.#view$.value?.save(format);
        });
        const tools = [...controls, exportMenu, ...sound.controls, ...this.#appearance.controls];
        const brand = element('span', { class: 'brand' }, 'Tidepet');
        document.body.replaceChildren(element('header', {}, brand, title, element('div', { class: 'tools' }, ...tools), quietView.control), createPetList({
            pets$: this.#pets$,
            currentId$: this.#view$.pipe(map((view) => view?.pet.id)),
            look$,
            onChoose: (petId) => void this.choose(petId),
        }), this.#main, createSidePanel(this.#summary, look$), this.notices.element);
        document.body.className = 'page';
        this.#view$.subscribe((view) => setText(title, view?.pet.title ?? ''));
        fromEvent(window, 'hashchange').subscribe(() => void this.followLink());
    }
    /** A person or a link has chosen what to show. */
    get isSteered() {
        return this.#isSteered;
    }
    get currentId() {
        return this.#view$.value?.pet.id;
    }
    /** The tab's title, which says first of all whether any pet needs you. */
    get title$() {
        return combineLatest([this.#pets$, this.#view$]).pipe(map(([pets, view]) => {
            const waiting = pets.filter((pet) => pet.needsYou);
            if (waiting.length > 1)
                return `● ${waiting.length} need you · Tidepet`;
            if (waiting.length === 1)
                return `● Needs you: ${waiting[0]?.title} · Tidepet`;
            return view === undefined ? 'Tidepet' : `${view.pet.title} · Tidepet`;
        }));
    }
    setPets(pets) {
        this.#pets$.next(pets);
    }
    offerSkins(skins) {
        this.#appearance.offerSkins(skins);
    }
    /** Shows a pet, and puts it in the address so that a reload comes back to it. */
    async choose(petId) {
        const pet = this.#find(petId);
        if (pet === undefined)
            return;
        this.#isSteered = true;
        if (!(await this.show(pet)))
            return;
        history.replaceState(null, '', formatLink(pet.isUnlinkable ? {} : { petId }));
    }
    /** Shows what the address asks for. False if it names no pet that could be shown. */
    async followLink() {
        const { petId, tick } = parseLink(location.hash);
        if (petId === undefined)
            return false;
        const pet = this.#find(petId);
        if (pet === undefined)
            this.notices.say('The pet that this link names is not here.');
        else
            this.#isSteered = true;
        return pet !== undefined && this.show(pet, tick);
    }
    /** The pet that is playing lives on until the next is ready, or if the next cannot be opened. */
    async show(pet, atTick) {
        const showNumber = ++this.#showCount;
        const current = this.#view$.value;
        if (current?.pet.id === pet.id && !current.hasFailed) {
            if (atTick !== undefined)
                await current.stopAt(atTick);
            return true;
        }
        try {
            const opening = openView(pet, atTick, this.#context);
            const view = await this.notices.during(`Opening ${pet.title}…`, opening);
            const isWanted = showNumber === this.#showCount;
            await (isWanted ? this.#replaceView(view) : view.close());
            return isWanted;
        }
        catch (error) {
            this.notices.problem(error);
            return false;
        }
    }
    #find(petId) {
        return this.#pets$.value.find((pet) => pet.id === petId);
    }
    async #replaceView(view) {
        const previous = this.#view$.value;
        const closing = previous?.close();
        this.#view$.next(view);
        view.mount(this.#main, this.#summary);
        await closing;
    }
}
