import type { AudioOutput, Player } from '@tidepet/runtime';
import type { Show } from './show.js';

const DEFAULT_VOLUME = 0.6;
const VOLUME_STEP = 0.1;

/** Sound is off, and no player process runs, until it is asked for. */
export class Sound {
  readonly #create: () => AudioOutput;
  #output: AudioOutput | undefined;
  #volume: number;
  #isMuted = true;

  constructor({ context, skin, options }: Show, player: Player) {
    this.#volume = options.volume ?? DEFAULT_VOLUME;
    this.#create = () => {
      const backend = context.host.find('audioBackends', options.audio ?? 'system');
      const output = backend.create({ onWarning: (warning) => player.warn(warning) });
      player.addAudio(output, skin);
      return output;
    };
    if (options.sound || options.audio !== undefined) this.toggleMute();
  }

  describe(): string {
    const volume = `volume ${Math.round(this.#volume * 100)}%`;
    return this.#isMuted ? `Sound off, ${volume}` : `Sound on, ${volume}`;
  }

  toggleMute(): void {
    this.#isMuted = !this.#isMuted;
    this.#output ??= this.#create();
    this.changeVolume(0);
  }

  changeVolume(steps: number): void {
    this.#volume = Math.max(0, Math.min(1, this.#volume + steps * VOLUME_STEP));
    this.#output?.setVolume(this.#isMuted ? 0 : this.#volume);
  }
}
