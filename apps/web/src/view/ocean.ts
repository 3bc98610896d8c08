import { CHANNELS } from '@tidepet/core';
import { shownForm, type Ink } from '@tidepet/dots';
import type { PetStatus } from '@tidepet/projections';
import { atDisplayRate, createCanvasRenderer } from '@tidepet/render-canvas';
import { inkColour } from '@tidepet/report/internal/page';
import { CHANNEL_CAPTIONS, type Player, type Scene } from '@tidepet/runtime';
import {
  asyncScheduler,
  combineLatest,
  distinctUntilChanged,
  map,
  type Subscription,
  throttleTime,
  type Observable,
} from 'rxjs';
import { element, setShown, setText } from '../dom.js';
import type { Look } from '../page/appearance.js';
import { button } from '../page/widgets.js';
import type { Actions } from './actions.js';
import { presentScene } from './restingPet.js';

/** A screen reader needs this long to say a caption. */
const ANNOUNCE_EVERY_MS = 3000;

export interface OceanOptions {
  readonly player: Player;
  readonly actions: Actions;
  readonly look$: Observable<Look>;
  readonly status$: Observable<PetStatus | undefined>;
  readonly onSaveBranch: () => void;
}

function inkOf({ frame, recentFrames, phaseChanges = [], phase, caption }: Scene): Ink {
  if (phase === 'needs-you') return 'human';
  if (phase === 'failed') return 'error';
  if (phase === 'your-turn') return 'foam';
  if (phase === 'thinking' || phase === 'tool') {
    // The caption of a pod, or of an activity, names no channel.
    const form = shownForm(recentFrames, phaseChanges);
    const named = CHANNELS.find((channel) => CHANNEL_CAPTIONS[channel] === caption);
    const drawn = CHANNELS.find((channel) => channel === form && channel !== 'human');
    return named ?? drawn ?? frame.telemetry?.channel ?? 'other';
  }
  return frame.state.observed > 0 ? 'fill' : 'hollow';
}

/** Says each caption, but not the clock that ticks in it, nor every one of a quick run of them. */
function announce(scenes$: Observable<Scene>, region: HTMLElement): Subscription {
  return scenes$
    .pipe(
      map(({ caption }) => caption.replace(/ · [\d:]+$/, '')),
      distinctUntilChanged(),
      throttleTime(ANNOUNCE_EVERY_MS, asyncScheduler, { leading: true, trailing: true }),
    )
    .subscribe((text) => setText(region, text));
}

function branchBar({ actions, onSaveBranch }: OceanOptions): HTMLElement {
  return element(
    'div',
    { class: 'branch', hidden: '' },
    element(
      'span',
      { class: 'explanation' },
      'Your touch made a branch. The original is unchanged.',
    ),
    button('Save branch', onSaveBranch),
    button('Discard', () => void actions.discardBranch()),
  );
}

/** The pet in its water, with its caption, at the display's rate. */
export function createOcean(options: OceanOptions, subscription: Subscription): HTMLElement {
  const { player, actions, look$, status$ } = options;
  const scenes$ = combineLatest([player.scenes$, status$], presentScene);
  const display = atDisplayRate(draw);
  const canvas = element('canvas', { role: 'img', 'aria-label': 'The pet, drawn in dots' });
  const renderer = createCanvasRenderer({ canvas });
  const caption = element('p', { class: 'caption', 'aria-hidden': 'true' });
  const spoken = element('p', { class: 'unseen', 'aria-live': 'polite' });
  const branch = branchBar(options);
  let look: Look;

  function draw(scene: Scene, tickFraction: number): void {
    renderer.draw(scene, tickFraction);
    setShown(branch, scene.playback.isBranch);
    if (caption.textContent === scene.caption) return;
    caption.textContent = scene.caption;
    caption.style.setProperty('--ink', inkColour(look.skin, inkOf(scene)));
  }

  canvas.addEventListener('click', (event) => {
    actions.touch(event.shiftKey ? 'food' : 'attention', renderer.worldPointAt(event));
  });
  subscription.add(look$.subscribe((next) => renderer.restyle((look = next))));
  subscription.add(scenes$.subscribe((scene) => void display.draw(scene)));
  subscription.add(() => void display.close?.());
  subscription.add(announce(scenes$, spoken));
  subscription.add(() => void renderer.close());
  const touches = [button('Call', () => actions.call()), button('Feed', () => actions.feed())];
  const footer = element('div', { class: 'ocean-footer' }, caption, ...touches);
  return element('section', { class: 'ocean' }, canvas, branch, footer, spoken);
}
