import type { Codec } from '@tidepet/log';
import { connectPlugins } from '@tidepet/node/internal';
import type { Activity, Fold, Presence } from '@tidepet/projections';
import { openLiveRecorder, type LiveRecorder, type RecorderOptions } from '@tidepet/recorder';
import { readActivity } from './readActivity.js';

/** Work that is reported only once it is over still shows for this long. */
const AFTERGLOW_MS = 2000;

export interface PetRecordingOptions extends RecorderOptions {
  readonly resumeCodecs: readonly Codec[];
  readonly onStatus: (activity: Activity, presence: Presence) => void;
}

interface Opened {
  readonly recorder: LiveRecorder;
  readonly fold: Fold<Activity>;
  disconnect(): Promise<void>;
}

/** One pet with an open log. Calls take effect in their order, even while it is still opening. */
export class PetRecording {
  readonly name: string;
  readonly #options: PetRecordingOptions;
  readonly #opening: Promise<Opened>;
  #opened: Opened | undefined;
  #userCount = 0;
  #lastUsedMs = performance.now();
  #lastWorkMs = -Infinity;

  /** It opens its log once `after` has resolved. */
  constructor(options: PetRecordingOptions, after?: Promise<void>) {
    this.name = options.name;
    this.#options = options;
    this.#opening = this.#open(after);
  }

  /** How long it has had nothing to do; 0 while it has. */
  get idleMs(): number {
    const isBusy = this.#userCount > 0 || (this.#opened?.recorder.openSpanCount ?? 1) > 0;
    return isBusy ? 0 : performance.now() - this.#lastUsedMs;
  }

  /** Resolves once all that `action` recorded is synced. */
  async use(action: (recorder: LiveRecorder) => unknown): Promise<void> {
    this.#userCount++;
    try {
      const { recorder } = await this.#opening;
      await action(recorder);
      await recorder.flush();
      this.publish();
    } finally {
      this.#userCount--;
      this.#lastUsedMs = performance.now();
    }
  }

  publish(): void {
    if (this.#opened === undefined) return;
    const { recorder, fold } = this.#opened;
    const isWorking =
      recorder.openSpanCount > 0 || performance.now() - this.#lastWorkMs < AFTERGLOW_MS;
    const presence = { isWorking, waitingSinceMs: recorder.waitingSinceMs, canTouch: true };
    this.#options.onStatus(fold.state, presence);
  }

  async close(): Promise<void> {
    const { recorder, disconnect } = await this.#opening;
    await recorder.close().finally(disconnect);
    this.publish();
  }

  async #open(after: Promise<void> | undefined): Promise<Opened> {
    await after;
    const { store, name, resumeCodecs: codecs } = this.#options;
    const recorder = await openLiveRecorder(this.#options);
    const { fold } = await readActivity({ store, name, codecs }).catch(async (error) => {
      await recorder.close().catch(() => undefined);
      throw error;
    });
    recorder.events$.subscribe((event) => {
      fold.add([event]);
      if (event.type !== 'bucket') return;
      this.#lastWorkMs = performance.now();
      this.publish();
    });
    this.#opened = { recorder, fold, disconnect: connectPlugins(recorder, this.#options) };
    return this.#opened;
  }
}
