import { CHANNELS, TICKS_PER_SECOND, tickToMs } from '@tidepet/core';
import { formatClock } from '@tidepet/runtime';
import { element, setAttributes, setShown, setText } from '../dom.js';
import { paintLanes } from './paintLanes.js';
import { Viewport } from './viewport.js';
const ZOOM_STEP = 2;
const WHEEL_PIXELS_PER_DOUBLING = 200;
function clockAt(tick) {
    return formatClock(tickToMs(tick));
}
function seconds(tick) {
    return String(Math.floor(tick / TICKS_PER_SECOND));
}
/** A log's lanes and its playhead. Drag to scrub, and scroll to zoom. */
export class TimelineView {
    element;
    #viewport = new Viewport();
    #canvas = element('canvas');
    #playhead = element('div', { class: 'playhead' });
    #hover = element('div', { class: 'hover' });
    #track;
    #resizes = new ResizeObserver(() => this.#resize());
    #shown;
    /** All that the painted lanes depend on. They are painted again only when a part changes. */
    #painted = [];
    #width = 0;
    constructor(onScrub) {
        const slider = { class: 'track', role: 'slider', tabindex: '0', 'aria-label': 'Timeline' };
        this.#track = element('div', slider, this.#canvas, this.#hover, this.#playhead);
        const names = CHANNELS.map((channel) => element('span', {}, channel));
        const labels = element('div', { class: 'lane-names', 'aria-hidden': 'true' }, ...names);
        this.element = element('section', { class: 'timeline' }, labels, this.#track);
        this.#listen(onScrub);
        this.#resizes.observe(this.#track);
    }
    show(scene, look) {
        const { tick, startTick, endTick } = scene.playback;
        this.#shown = { scene, look };
        this.#viewport.follow(scene.playback);
        setAttributes(this.#track, {
            'aria-valuemin': seconds(startTick),
            'aria-valuemax': seconds(endTick),
            'aria-valuenow': seconds(tick),
            'aria-valuetext': `${clockAt(tick)} of ${clockAt(endTick)}`,
        });
        this.#paint();
    }
    zoomIn() {
        this.#viewport.zoom(ZOOM_STEP);
        this.#paint();
    }
    zoomOut() {
        this.#viewport.zoom(1 / ZOOM_STEP);
        this.#paint();
    }
    close() {
        this.#resizes.disconnect();
    }
    #resize() {
        this.#width = this.#track.clientWidth;
        this.#painted = [];
        this.#paint();
    }
    #paint() {
        if (this.#shown === undefined)
            return;
        const { scene, look } = this.#shown;
        const { stretch } = this.#viewport;
        const share = this.#viewport.shareOf(scene.playback.tick);
        this.#playhead.style.translate = `${share * this.#width}px`;
        setShown(this.#playhead, share >= 0 && share <= 1);
        const inputs = [scene.timeline.revision, stretch, look];
        if (inputs.every((input, index) => input === this.#painted[index]))
            return;
        this.#painted = inputs;
        paintLanes(this.#canvas, scene.timeline, stretch, look);
    }
    #shareAt({ clientX }) {
        const { left, width } = this.#track.getBoundingClientRect();
        return Math.max(0, Math.min(1, (clientX - left) / width));
    }
    #listen(onScrub) {
        const track = this.#track;
        track.addEventListener('pointerdown', (event) => {
            if (event.button !== 0)
                return;
            track.setPointerCapture(event.pointerId);
            onScrub(this.#viewport.tickAt(this.#shareAt(event)));
        });
        track.addEventListener('pointermove', (event) => {
            const share = this.#shareAt(event);
            const tick = this.#viewport.tickAt(share);
            this.#hover.style.left = `${share * 100}%`;
            setText(this.#hover, clockAt(tick));
            if (track.hasPointerCapture(event.pointerId))
                onScrub(tick);
        });
        track.addEventListener('wheel', (event) => this.#onWheel(event), { passive: false });
    }
    #onWheel(event) {
        const { deltaX, deltaY, shiftKey } = event;
        event.preventDefault();
        if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) {
            this.#viewport.pan((deltaX || deltaY) / this.#width);
        }
        else {
            this.#viewport.zoom(2 ** (-deltaY / WHEEL_PIXELS_PER_DOUBLING), this.#shareAt(event));
        }
        this.#paint();
    }
}
