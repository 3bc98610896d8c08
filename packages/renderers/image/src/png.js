import { encode } from 'fast-png';
import { lookOf } from './options.js';
import { Picture } from './picture.js';
export function encodePng(rgb, width, height) {
    return encode({ width, height, data: rgb, channels: 3 }, { zlib: { level: 7 } });
}
/** One moment as a PNG file, 1280 by 720 unless the options say otherwise. */
export function renderPng(scene, options = {}) {
    const look = lookOf(options, 1280);
    const picture = new Picture(look);
    picture.draw(scene);
    return encodePng(picture.toRgb(), look.width, look.height);
}
