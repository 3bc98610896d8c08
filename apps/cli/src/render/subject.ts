import type { LogReader } from '@tidepet/log';
import type { ImageOptions } from '@tidepet/render-image';
import type { Timeline } from '@tidepet/runtime';
import type { RenderOptions } from './request.js';

/** What is to be rendered, and how. */
export interface Subject {
  readonly reader: LogReader;
  readonly timeline: Timeline;
  readonly options: RenderOptions;
  readonly look: ImageOptions;
}

export interface Rendering {
  readonly chunks: AsyncIterable<string | Uint8Array>;
  /** Which part of the run it shows. */
  readonly time: string;
}
