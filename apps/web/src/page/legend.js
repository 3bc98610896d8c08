import { legendOf, STATE_MEANINGS } from '@tidepet/dots';
import { element } from '../dom.js';
import { createThumbnails, thumbnailCanvas } from './thumbnails.js';
/** A picture and a few words for each form and each state. */
export function legendBlocks(look) {
    const paint = createThumbnails(look);
    function entry(name, meaning, detail) {
        const canvas = thumbnailCanvas();
        paint(canvas, name);
        const words = [element('strong', {}, meaning), element('span', {}, detail)];
        return element('li', {}, canvas, element('span', { class: 'words' }, ...words));
    }
    const forms = legendOf(look.skin).map(({ channel, form, meaning }) => entry(channel, meaning, `${channel} · ${form}`));
    const states = Object.entries(STATE_MEANINGS).map(([name, meaning]) => entry(name, meaning, name));
    return [
        element('h3', {}, 'Forms: what the agent is doing'),
        element('ul', { class: 'legend' }, ...forms),
        element('h3', {}, 'States'),
        element('ul', { class: 'legend' }, ...states),
    ];
}
