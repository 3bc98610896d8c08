import { petHue, sampleFrames, sceneOfStatus } from '@tidepet/dots';
import { createCanvasRenderer } from '@tidepet/render-canvas';
import { element } from '../dom.js';
import type { Pet } from '../pets/pet.js';
import { lookOfPet, type Look } from './appearance.js';

export const THUMBNAIL_PIXELS = { width: '272', height: '148' };

export type PaintThumbnail = (
  target: HTMLCanvasElement,
  picture: Pet['look'],
  skinName?: string,
) => void;

/** The same for any two that are drawn alike. */
export function pictureKey(look: Pet['look']): string {
  if (typeof look === 'string') return look;
  return [
    look.phase,
    look.channel,
    look.startedAtEpochMs && petHue(look),
    JSON.stringify(look.look),
  ].join();
}

export function thumbnailCanvas(): HTMLCanvasElement {
  return element('canvas', { ...THUMBNAIL_PIXELS, class: 'thumbnail', 'aria-hidden': 'true' });
}

/** Still pictures of the forms and states. Each is drawn once, however many pets show it. */
export function createThumbnails(look: Look): PaintThumbnail {
  const pictures = new Map<string, HTMLCanvasElement>();

  function draw(picture: Pet['look'], skinName: string | undefined): HTMLCanvasElement {
    const canvas = thumbnailCanvas();
    const renderer = createCanvasRenderer({ canvas, ...lookOfPet(look, skinName) });
    renderer.draw(
      typeof picture === 'string'
        ? { recentFrames: sampleFrames(picture) }
        : sceneOfStatus(picture),
    );
    renderer.close();
    return canvas;
  }

  return (target, picture, skinName) => {
    const key = [pictureKey(picture), skinName].join();
    const drawn = pictures.get(key) ?? draw(picture, skinName);
    pictures.set(key, drawn);
    const context = target.getContext('2d');
    context?.clearRect(0, 0, target.width, target.height);
    context?.drawImage(drawn, 0, 0);
  };
}
