import { tickAtMs } from '@tidepet/core';
import { createPlayer } from '@tidepet/runtime';
import { animationFrameScheduler, auditTime, combineLatest, defer, firstValueFrom, fromEvent, map, Subscription, switchMap, timer, } from 'rxjs';
import { element } from '../dom.js';
import { JSON_V2, saveRecording } from '../page/exporting.js';
import { TimelineView } from '../timeline/timelineView.js';
import { Actions } from './actions.js';
import { createControls } from './controls.js';
import { bindKeys } from './keys.js';
import { createOcean } from './ocean.js';
import { summaryWriter } from './summaryPanel.js';
import { watchViews } from './watchViews.js';
const SUMMARY_EVERY_MS = 1000;
const FATAL_CODES = ['log-replaced', 'playback-failed', 'history-trimmed'];
/** One pet as it plays: its ocean, controls, timeline and summary. */
export class PetView {
    pet;
    #opened;
    #player;
    #context;
    #actions;
    #subscription = new Subscription();
    #isGrowing = false;
    #hasFailed = false;
    constructor(pet, opened, player, context) {
        this.pet = pet;
        this.#opened = opened;
        this.#player = player;
        this.#context = context;
        this.#actions = new Actions(player, pet, context.notices);
    }
    /** Its log can no longer be read, and must be opened again. */
    get hasFailed() {
        return this.#hasFailed;
    }
    mount(main, summarySlot) {
        const [player, actions, subscription] = [this.#player, this.#actions, this.#subscription];
        const { look$, sound, quietView, notices } = this.#context;
        const onSaveBranch = () => this.save(JSON_V2);
        const ocean = createOcean({ player, actions, look$, onSaveBranch }, subscription);
        const timeline = new TimelineView((tick) => actions.seekTo(tick));
        const controls = createControls(actions, timeline, this.pet.isUnlinkable !== true);
        main.replaceChildren(ocean, controls.element, timeline.element);
        summarySlot.replaceChildren(this.#summaryPanel());
        const shown$ = combineLatest([player.scenes$, look$]).pipe(auditTime(0, animationFrameScheduler));
        subscription.add(shown$.subscribe(([scene, look]) => {
            controls.show(scene.playback, this.#isGrowing);
            timeline.show(scene, look);
        }));
        subscription.add(player.warnings$.subscribe((warning) => {
            this.#hasFailed ||= FATAL_CODES.includes(warning.code);
            notices.problem(warning);
        }));
        subscription.add(() => timeline.close());
        subscription.add(sound.connect(player));
        subscription.add(bindKeys({ actions, timeline, sound, quietView }));
    }
    stopAt(tick) {
        this.#player.setPaused(true);
        return this.#player.seek(tick);
    }
    /** Downloads what is playing: the log, or its branch. */
    save(format) {
        const { look$, notices } = this.#context;
        const { title } = this.pet;
        const name = this.#player.scene.playback.isBranch ? `${title} branch` : title;
        const saving = firstValueFrom(look$).then(({ skin }) => {
            const request = { points: skin.body, onWarning: notices.problem };
            return saveRecording(this.#player.events(), name, format, request);
        });
        notices.during('Exporting…', saving).catch(notices.problem);
    }
    async close() {
        this.#subscription.unsubscribe();
        // Together, since the player may be waiting for a read that only closing its reader ends.
        await Promise.all([this.#player.close(), this.#opened.reader.close()]);
        await this.#opened.close?.();
    }
    #summaryPanel() {
        const panel = this.#opened.summary ?? this.#liveSummary();
        const clicks = fromEvent(panel, 'click').subscribe(({ target }) => {
            const atMs = target instanceof HTMLElement ? target.dataset.atMs : undefined;
            if (atMs !== undefined)
                this.#actions.seekTo(tickAtMs(Number(atMs)));
        });
        this.#subscription.add(clicks);
        return panel;
    }
    #liveSummary() {
        const panel = element('div', { class: 'summary' });
        const write = summaryWriter(panel);
        const { follow = false, onLiveTouch } = this.#opened;
        const due$ = defer(() => this.#player.surveyed).pipe(switchMap(() => (follow ? timer(0, SUMMARY_EVERY_MS) : timer(0))), auditTime(0, animationFrameScheduler));
        const own$ = due$.pipe(map(() => this.#player.summary()));
        const summary$ = combineLatest([own$, watchViews(this.#opened, due$)]).pipe(map(([own, { views, notes }]) => ({ ...own, views, notes: [...own.notes, ...notes] })));
        const writing = combineLatest([summary$, this.#context.look$]).subscribe(([summary, { skin }]) => {
            this.#isGrowing = follow && !summary.isFinished;
            // A pet that takes live touches has a recorder, so its lack of an end needs no warning.
            write(onLiveTouch ? { ...summary, isFinished: true } : summary, skin);
        });
        this.#subscription.add(writing);
        return panel;
    }
}
/** With `atTick` it opens paused there, as a link to a moment asks. */
export async function openView(pet, atTick, context) {
    const opened = await pet.open();
    try {
        const player = await createPlayer({ ...opened, atTick, paused: atTick !== undefined });
        return new PetView(pet, opened, player, context);
    }
    catch (error) {
        await opened.reader.close();
        await opened.close?.();
        throw error;
    }
}
