import type { Skin } from '@tidepet/dots';
import type { Codec, StoreProvider } from '@tidepet/log';
import type { Unsubscribable } from 'rxjs';
import type { PetStreams } from './ports/streams.js';
import type { Source } from './ports/source.js';
import type { AudioBackend } from './ports/audio.js';
import type { RendererProvider } from './ports/renderer.js';

export const PLUGIN_API_VERSION = 1;

/** What a plugin module exports, as its default or as `plugin`. */
export interface Plugin {
  readonly name: string;
  readonly apiVersion: typeof PLUGIN_API_VERSION;
  readonly sources?: readonly Source[];
  readonly codecs?: readonly Codec[];
  readonly stores?: readonly StoreProvider[];
  readonly renderers?: readonly RendererProvider[];
  readonly audioBackends?: readonly AudioBackend[];
  readonly skins?: readonly Skin[];
  /** Subscribes to a pet that plays. What it returns is torn down when the pet closes. */
  connect?(pet: PetStreams): Unsubscribable | undefined;
}
