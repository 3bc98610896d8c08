import { PetError, TICKS_PER_SECOND } from '@tidepet/core';
import { sceneryOf } from '@tidepet/dots';
import type { Renderer } from '@tidepet/runtime';
import { fittedPalette } from './fittedPalette.js';
import { gifLibrary } from './gifEncoder.js';
import { changesOf, SeaPalette, TRANSPARENT, type GifPalette } from './gifPalette.js';
import { checkRange, lookOf, type ImageOptions, type ImageScene } from './options.js';
import { Picture } from './picture.js';

const KEEP_LAST_FRAME = 1;
const CLEAR_LAST_FRAME = 2;

export interface GifOptions extends ImageOptions {
  /** How many scenes play in a second, from 1 to 50. The default, 15, suits every second tick. */
  readonly framesPerSecond?: number | undefined;
}

export interface GifRenderer extends Renderer {
  /** Adds one frame. */
  draw(scene: ImageScene): void;
  /** The file. Scenes that are drawn after this are ignored. */
  finish(): Uint8Array;
}

/** A looping GIF, 640 by 360 unless the options say otherwise. */
export function createGifRenderer(options: GifOptions = {}): GifRenderer {
  const look = lookOf(options, 640);
  const rate = checkRange('frame rate', options.framesPerSecond ?? TICKS_PER_SECOND / 2, 1, 50);
  const picture = new Picture(look);
  const encoder = gifLibrary().GIFEncoder();
  const isDotsAtSea = sceneryOf(look.skin) === 'sea' && !look.skin.sprite && !look.transparent;
  const shown = new Uint8Array(look.width * look.height);
  let palette: GifPalette | undefined;
  let paletteInks = '';
  let paletteCount = 0;
  let frameCount = 0;
  let file: Uint8Array | undefined;

  // A GIF counts in hundredths of a second. Rounding each start keeps the whole true to time.
  const startMs = (frame: number): number => Math.round((frame * 100) / rate) * 10;

  return {
    draw(scene) {
      if (file !== undefined) return;
      picture.draw(scene, 0);
      if (palette === undefined || picture.inks.join() !== paletteInks) {
        palette = isDotsAtSea ? new SeaPalette(picture) : fittedPalette(picture);
        paletteInks = picture.inks.join();
        paletteCount++;
        // What is on the screen keeps its old colours unless it is written again.
        shown.fill(TRANSPARENT);
      }
      // The first palette is the file's own. Any other must come with each frame that uses it.
      const hasPalette = frameCount === 0 || paletteCount > 1;
      const indexes = look.transparent ? palette.indexes() : changesOf(shown, palette.indexes());
      encoder.writeFrame(indexes, look.width, look.height, {
        palette: hasPalette ? palette.colours : undefined,
        delay: startMs(frameCount + 1) - startMs(frameCount),
        transparent: look.transparent || frameCount > 0,
        transparentIndex: TRANSPARENT,
        dispose: look.transparent ? CLEAR_LAST_FRAME : KEEP_LAST_FRAME,
        colorDepth: palette.depth,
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
      if (file === undefined) encoder.finish();
      return (file ??= encoder.bytes());
    },
  };
}
