import type { PetError, Voice } from '@tidepet/core';
import { createVoicing, type Skin } from '@tidepet/dots';
import {
  Attachment,
  type AudioOutput,
  type PetStreams,
  type Phase,
  type Plugin,
  type Renderer,
  type Scene,
} from '@tidepet/plugin-api';
import { of, throttle, type Observable, type ObservableInput, type Subscription } from 'rxjs';
import { guardedStreams } from './guardedStreams.js';

/** Voices at the playhead; or undefined when it jumps, stops or runs at another speed. */
export type SoundCue =
  { readonly voices: readonly Voice[]; readonly atSeconds: number } | undefined;

/** The outputs of one player. Each has one Subscription, and they close in reverse order. */
export class Outputs {
  /** An output leaves once it has closed, so that a long-lived player does not hold it. */
  readonly #closers = new Set<() => Promise<void>>();
  readonly #onWarning: (warning: PetError) => void;

  constructor(onWarning: (warning: PetError) => void) {
    this.#onWarning = onWarning;
  }

  /** A slow renderer skips to the latest scene. */
  addRenderer(renderer: Renderer, scenes$: Observable<Scene>): Subscription {
    const attachment = this.#attach('A renderer', () => renderer.close?.());
    const draw = (scene: Scene): ObservableInput<unknown> => {
      const pending = renderer.draw(scene);
      return pending === undefined ? of(scene) : Promise.resolve(pending);
    };
    attachment
      .guard(scenes$)
      .pipe(throttle(draw, { leading: true, trailing: true }))
      .subscribe();
    return attachment.subscription;
  }

  addAudio(
    output: AudioOutput,
    cues$: Observable<SoundCue>,
    phaseNow: () => Phase,
    skin?: Skin,
  ): Subscription {
    const attachment = this.#attach('An audio output', () => output.close());
    const voicing = skin && createVoicing(skin);
    attachment.guard(cues$).subscribe((cue) => {
      if (cue === undefined) return output.silence();
      const { voices, atSeconds } = cue;
      const phase = phaseNow();
      output.play(voicing?.(voices, atSeconds, phase) ?? voices, atSeconds, phase);
    });
    return attachment.subscription;
  }

  addPlugin(plugin: Plugin, streams: PetStreams): Subscription {
    const attachment = this.#attach(`The plugin ${plugin.name}`, () => undefined);
    const guarded = guardedStreams(streams, attachment);
    void attachment.start(() => plugin.connect?.(guarded));
    return attachment.subscription;
  }

  async close(): Promise<void> {
    for (const close of [...this.#closers].reverse()) await close();
  }

  #attach(what: string, release: () => void | Promise<void>): Attachment {
    const attachment = new Attachment(what, this.#onWarning);
    let released: Promise<unknown> | undefined;
    const close = async (): Promise<void> => {
      attachment.detach();
      await released;
    };
    attachment.subscription.add(() => {
      released = (async () => release())()
        .catch((error) => attachment.report(error))
        .finally(() => this.#closers.delete(close));
    });
    this.#closers.add(close);
    return attachment;
  }
}
