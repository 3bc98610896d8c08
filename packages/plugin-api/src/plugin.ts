import type { Skin } from '@tidepet/dots';
import type { Codec, StoreProvider } from '@tidepet/log';
import type { PetStreams } from './ports/streams.js';
import type { Source } from './ports/source.js';
import type { FactDefinition } from './facts/defineFact.js';
import type { Projection } from './ports/projection.js';
import type { Reaction } from './ports/reaction.js';
import type { AudioBackend } from './ports/audio.js';
import type { RendererProvider } from './ports/renderer.js';

export const PLUGIN_API_VERSION = 1;

/** What a plugin module exports, as its default or as `plugin`, or makes with a function there. */
export interface Plugin {
  readonly name: string;
  readonly apiVersion: typeof PLUGIN_API_VERSION;
  readonly sources?: readonly Source[];
  readonly codecs?: readonly Codec[];
  readonly stores?: readonly StoreProvider[];
  readonly renderers?: readonly RendererProvider[];
  readonly audioBackends?: readonly AudioBackend[];
  readonly skins?: readonly Skin[];
  /** The kinds of fact that it records. Two plugins cannot give one kind different fields. */
  readonly facts?: readonly FactDefinition<unknown>[];
  readonly projections?: readonly Projection[];
  /** Called for each run that is recorded live, and never in a replay. One that throws is detached. */
  readonly react?: Reaction;
  /** Subscribes to a pet that plays. What it returns is torn down when the pet closes. */
  connect?(pet: PetStreams): ReturnType<Reaction>;
  /** Called once, after the logs have ended, when its last host ends. It is given five seconds. */
  close?(): void | Promise<void>;
}
