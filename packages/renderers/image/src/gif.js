import { PetError, TICKS_PER_SECOND } from '@tidepet/core';
import { createGifEncoder } from './gifEncoder.js';
import { COLOUR_DEPTH, GifPalette, TRANSPARENT } from './gifPalette.js';
import { checkRange, lookOf } from './options.js';
import { Picture } from './picture.js';
const KEEP_LAST_FRAME = 1;
/** A looping GIF, 640 by 360 unless the options say otherwise. */
export function createGifRenderer(options = {}) {
    const look = lookOf(options, 640);
    const rate = checkRange('frame rate', options.framesPerSecond ?? TICKS_PER_SECOND / 2, 1, 50);
    const picture = new Picture(look);
    const palette = new GifPalette(picture);
    const encoder = createGifEncoder();
    const shown = new Uint8Array(look.width * look.height);
    let frameCount = 0;
    let file;
    // A GIF counts in hundredths of a second. Rounding each start keeps the whole true to time.
    const startMs = (frame) => Math.round((frame * 100) / rate) * 10;
    return {
        draw(scene) {
            if (file !== undefined)
                return;
            picture.draw(scene, 0);
            encoder.writeFrame(palette.changes(shown, palette.indexes()), look.width, look.height, {
                palette: frameCount === 0 ? palette.colours : undefined,
                delay: startMs(frameCount + 1) - startMs(frameCount),
                transparent: frameCount > 0,
                transparentIndex: TRANSPARENT,
                dispose: KEEP_LAST_FRAME,
                colorDepth: COLOUR_DEPTH,
            });
            frameCount++;
        },
        finish() {
            if (frameCount === 0) {
                throw new PetError({
                    code: 'empty-gif',
                    message: 'The GIF has no frames.',
                    check: 'a GIF needs at least one scene',
                    remedy: 'Draw a scene before finishing, or choose a longer stretch of time.',
                });
            }
            if (file === undefined)
                encoder.finish();
            return (file ??= encoder.bytes());
        },
    };
}
