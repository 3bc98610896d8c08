import { encode } from 'fast-png';
import { lookOf, type ImageOptions, type ImageScene } from './options.js';
import { Picture } from './picture.js';
import type { Rgba } from './rgba.js';

function withoutAlpha({ data }: Rgba): Uint8ClampedArray {
  const rgb = new Uint8ClampedArray((data.length / 4) * 3);
  for (let from = 0, to = 0; from < data.length; from += 4) {
    for (let part = 0; part < 3; part++) rgb[to++] = data[from + part] as number;
  }
  return rgb;
}

export function encodePng(image: Rgba, hasAlpha: boolean): Uint8Array {
  const pixels = hasAlpha ? { channels: 4 } : { channels: 3, data: withoutAlpha(image) };
  return encode({ ...image, ...pixels }, { zlib: { level: 7 } });
}

/** What `renderPng` would encode. */
export function renderPixels(scene: ImageScene, options: ImageOptions = {}): Rgba {
  const picture = new Picture(lookOf(options, 1280));
  picture.draw(scene);
  return { width: picture.look.width, height: picture.look.height, data: picture.toRgba() };
}

/** One moment as a PNG file, 1280 by 720 unless the options say otherwise. */
export function renderPng(scene: ImageScene, options: ImageOptions = {}): Uint8Array {
  return encodePng(renderPixels(scene, options), lookOf(options, 1280).transparent);
}
