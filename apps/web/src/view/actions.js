import { TICKS_PER_SECOND } from '@tidepet/core';
import { formatLink } from '../page/link.js';
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 64, 256];
/** Food from a button falls from near the surface, a little ahead of the pet. */
const FOOD_DROP = { lead: 0.3, y: -0.6 };
/** What a person can do to a player, by button or by key. */
export class Actions {
    #player;
    #pet;
    #notices;
    constructor(player, pet, notices) {
        this.#player = player;
        this.#pet = pet;
        this.#notices = notices;
    }
    togglePause() {
        this.#player.setPaused(!this.#player.scene.playback.isPaused);
    }
    toggleSkipIdle() {
        this.#player.setSkipIdle(!this.#player.scene.playback.skipsIdle);
    }
    setSpeed(speed) {
        this.#player.setSpeed(speed);
    }
    stepSpeed(steps) {
        const { speed } = this.#player.scene.playback;
        this.setSpeed(SPEEDS[SPEEDS.indexOf(speed) + steps] ?? speed);
    }
    seekTo(tick) {
        const { startTick, endTick } = this.#player.scene.playback;
        void this.#player.seek(Math.max(startTick, Math.min(endTick, tick)));
    }
    seekBy(seconds) {
        this.seekTo(this.#player.scene.playback.tick + seconds * TICKS_PER_SECOND);
    }
    async nextError() {
        if (!(await this.#player.seekNextError()))
            this.#notices.say('This run has no errors.');
    }
    goLive() {
        void this.#player.goLive();
    }
    touch(kind, { x, y }) {
        this.#player.touch(kind, x, y).catch(this.#notices.problem);
    }
    call() {
        this.touch('attention', { x: 0, y: 0 });
    }
    feed() {
        const { roamX, flip } = this.#player.scene.frame.state;
        const x = Math.max(-1, Math.min(1, roamX + Math.sign(flip) * FOOD_DROP.lead));
        this.touch('food', { x, y: FOOD_DROP.y });
    }
    async discardBranch() {
        const { tick, speed } = this.#player.scene.playback;
        await this.#player.goLive();
        await this.#player.seek(tick);
        this.#player.setSpeed(speed);
    }
    async copyLink() {
        const { tick } = this.#player.scene.playback;
        history.replaceState(null, '', formatLink({ petId: this.#pet.id, tick }));
        try {
            await navigator.clipboard.writeText(location.href);
            this.#notices.say('Copied a link to this moment.');
        }
        catch {
            this.#notices.say('The address bar now holds a link to this moment.');
        }
    }
}
