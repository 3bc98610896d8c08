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
  readonly GIFEncoder?: () => GifEncoder;
  readonly default: { readonly GIFEncoder: () => GifEncoder };
}

/** Bundlers find gifenc's ES module, and Node finds its CommonJS one, whose names it cannot see. */
export function createGifEncoder(): GifEncoder {
  const library = gifenc as Gifenc;
  return (library.GIFEncoder ?? library.default.GIFEncoder)();
}
