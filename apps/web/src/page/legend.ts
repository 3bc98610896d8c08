import { legendOf, STATE_MEANINGS, type StateName } from '@tidepet/dots';
import { element } from '../dom.js';
import type { Pet } from '../pets/pet.js';
import type { Look } from './appearance.js';
import { createThumbnails, thumbnailCanvas } from './thumbnails.js';

const TURN_ENDS = [
  ['your-turn', 'Your turn'],
  ['failed', 'Its turn failed'],
] as const;

/** A picture and a few words for each form and each state. */
export function legendBlocks(look: Look): HTMLElement[] {
  const paint = createThumbnails(look);

  function entry(name: Pet['look'], meaning: string, detail: string): HTMLElement {
    const canvas = thumbnailCanvas();
    paint(canvas, name);
    const words = [element('strong', {}, meaning), element('span', {}, detail)];
    return element('li', {}, canvas, element('span', { class: 'words' }, ...words));
  }

  const forms = legendOf(look.skin).map(({ channel, form, meaning }) =>
    entry(channel, meaning, `${channel} · ${form}`),
  );
  const states = Object.entries(STATE_MEANINGS).map(([name, meaning]) =>
    entry(name as StateName, meaning, name),
  );
  const turnEnds = TURN_ENDS.map(([phase, meaning]) =>
    entry({ phase, channel: null, startedAtEpochMs: null }, meaning, phase),
  );
  return [
    element('h3', {}, 'Forms: what the agent is doing'),
    element('ul', { class: 'legend' }, ...forms),
    element('h3', {}, 'States'),
    element('ul', { class: 'legend' }, ...turnEnds, ...states),
  ];
}
