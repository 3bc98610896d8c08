import { sampleFrames } from '@tidepet/dots';
import { createCanvasRenderer } from '@tidepet/render-canvas';
import { element } from '../dom.js';
import type { Pet } from '../pets/pet.js';
import type { Look } from './appearance.js';

const SIZE_PIXELS = { width: '272', height: '148' };

export type PaintThumbnail = (target: HTMLCanvasElement, name: Pet['look']) => void;

export function thumbnailCanvas(): HTMLCanvasElement {
  return element('canvas', { ...SIZE_PIXELS, class: 'thumbnail', 'aria-hidden': 'true' });
}

/** Still pictures of the forms and states. Each is drawn once, however many pets show it. */
export function createThumbnails(look: Look): PaintThumbnail {
  const pictures = new Map<Pet['look'], HTMLCanvasElement>();

  function draw(name: Pet['look']): HTMLCanvasElement {
    const canvas = thumbnailCanvas();
    const renderer = createCanvasRenderer({ canvas, ...look });
    renderer.draw({ recentFrames: sampleFrames(name) });
    renderer.close();
    pictures.set(name, canvas);
    return canvas;
  }

  return (target, name) => {
    target.getContext('2d')?.drawImage(pictures.get(name) ?? draw(name), 0, 0);
  };
}
