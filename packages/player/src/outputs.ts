import { describeError, PetError, type Voice } from '@tidepet/core';
import type { Observable } from 'rxjs';
import { Subscription } from 'rxjs';
import type { AudioOutput, PetStreams, Plugin, Renderer, Scene } from '@tidepet/plugin-api';

/** Voices at the playhead; or undefined when it jumps, stops or runs at another speed. */
export type SoundCue =
  { readonly voices: readonly Voice[]; readonly atSeconds: number } | undefined;

export function asWarning(error: unknown, what: string): PetError {
  return new PetError({
    code: 'output-detached',
    message: `${what} failed, and was detached.`,
    check: describeError(error),
    remedy: 'The log is unharmed. Fix or remove that output.',
    cause: error,
  });
}

/** The outputs of one player. Each has one Subscription, and they close in reverse order. */
export class Outputs {
  readonly #closers: (() => Promise<void>)[] = [];
  readonly #warn: (warning: PetError) => void;

  constructor(warn: (warning: PetError) => void) {
    this.#warn = warn;
  }

  /** A slow renderer skips to the latest scene. */
  addRenderer(renderer: Renderer, scenes$: Observable<Scene>): Subscription {
    const { subscription, guard } = this.#attach('A renderer', () => renderer.close?.());
    let isDrawing = false;
    let latest: Scene | undefined;
    const drawLatest = async (): Promise<void> => {
      isDrawing = true;
      while (latest !== undefined && !subscription.closed) {
        const scene = latest;
        latest = undefined;
        const pending = renderer.draw(scene);
        if (pending !== undefined) await pending;
      }
      isDrawing = false;
    };
    const onScene = (scene: Scene): void => {
      latest = scene;
      if (!isDrawing) guard(drawLatest);
    };
    subscription.add(scenes$.subscribe(onScene));
    return subscription;
  }

  addAudio(output: AudioOutput, cues$: Observable<SoundCue>): Subscription {
    const { subscription, guard } = this.#attach('An audio output', () => output.close());
    const onCue = (cue: SoundCue): void =>
      guard(() => (cue === undefined ? output.silence() : output.play(cue.voices, cue.atSeconds)));
    subscription.add(cues$.subscribe(onCue));
    return subscription;
  }

  addPlugin(plugin: Plugin, streams: PetStreams): Subscription {
    const { subscription, guard } = this.#attach(`The plugin ${plugin.name}`, () => undefined);
    guard(() => subscription.add(plugin.connect?.(streams)));
    return subscription;
  }

  async close(): Promise<void> {
    for (const close of this.#closers.splice(0).reverse()) await close();
  }

  #attach(
    what: string,
    release: () => void | Promise<void>,
  ): { subscription: Subscription; guard: (work: () => void | Promise<void>) => void } {
    const warn = (error: unknown): void => this.#warn(asWarning(error, what));
    let released: Promise<void> | undefined;
    const subscription = new Subscription(() => {
      released = (async () => release())().catch(warn);
    });
    const close = async (): Promise<void> => {
      try {
        subscription.unsubscribe();
      } catch (error) {
        warn(error);
      }
      await released;
    };
    const fail = (error: unknown): void => {
      if (!subscription.closed) warn(error);
      void close();
    };
    const guard = (work: () => void | Promise<void>): void => {
      try {
        Promise.resolve(work()).catch(fail);
      } catch (error) {
        fail(error);
      }
    };
    this.#closers.push(close);
    return { subscription, guard };
  }
}
