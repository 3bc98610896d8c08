import type { Rgb } from '@tidepet/dots';
// @ts-expect-error -- gifenc ships no types; the part that is used is declared below.
import * as gifenc from 'gifenc';

interface FrameOptions {
  readonly palette?: readonly Rgb[] | undefined;
  /** In milliseconds. */
  readonly delay: number;
  readonly transparent: boolean;
  readonly transparentIndex: number;
  readonly dispose: number;
  readonly colorDepth: number;
}

export interface GifEncoder {
  writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
  finish(): void;
  bytes(): Uint8Array;
}

interface Gifenc {
  GIFEncoder(): GifEncoder;
  quantize(rgba: Uint8ClampedArray, maxColours: number): Rgb[];
  applyPalette(rgba: Uint8ClampedArray, palette: readonly Rgb[]): Uint8Array;
}

/** Bundlers find gifenc's ES module, and Node finds its CommonJS one, whose names it cannot see. */
export function gifLibrary(): Gifenc {
  const library = gifenc as Gifenc | { readonly default: Gifenc };
  return 'GIFEncoder' in library ? library : library.default;
}
