// Shows a daemon's first pet, live. The daemon's link follows the # of this page's address.
import { filter, firstValueFrom, shareReplay } from 'rxjs';
import { createDaemonStore } from 'tidepet/client';
import { atDisplayRate, createCanvasRenderer } from 'tidepet/render-canvas';
import { createPlayer } from 'tidepet/runtime';

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const caption = /** @type {HTMLElement} */ (document.querySelector('#caption'));

const daemon = createDaemonStore({ url: location.hash.slice(1) });
let name = '';

const pets$ = daemon.pets$.pipe(shareReplay(1));
pets$.subscribe(({ pets, problem }) => {
  name ||= pets[0]?.name ?? '';
  const pet = pets.find((candidate) => candidate.name === name);
  caption.textContent = problem?.remedy ?? pet?.caption ?? 'Waiting for an agent…';
});
await firstValueFrom(pets$.pipe(filter(({ pets }) => pets.length > 0)));

const player = await createPlayer({
  reader: await daemon.openLog(name),
  follow: true,
  onLiveTouch: (kind, x, y) => daemon.touch(name, kind, x, y),
});
const renderer = createCanvasRenderer({ canvas });
player.addRenderer(atDisplayRate(renderer.draw));

canvas.addEventListener('click', (click) => {
  const { x, y } = renderer.worldPointAt(click);
  player.touch('food', x, y).catch(console.error);
});
