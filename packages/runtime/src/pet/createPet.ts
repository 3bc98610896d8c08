import type { PetError } from '@tidepet/core';
import { openLog, type Codec, type LogReader, type Store } from '@tidepet/log';
import { openRecorder, type Recorder, type RecorderOptions } from '@tidepet/recorder';
import {
  PluginHost,
  type AudioOutput,
  type Plugin,
  type Renderer,
  type Source,
} from '@tidepet/plugin-api';
import { LogPlayer, type Player } from '@tidepet/player';

type RecorderSettings = Pick<
  RecorderOptions,
  'clock' | 'labels' | 'salt' | 'wild' | 'workTimeoutMs'
>;

export interface PetOptions extends RecorderSettings {
  /** Its logs stay the caller's: several pets may share one store. */
  readonly store: Store;
  readonly codec: Codec;
  /** The log's name in the store; `pet` by default. A log that exists is resumed. */
  readonly name?: string | undefined;
  readonly sources?: readonly Source[] | undefined;
  readonly renderers?: readonly Renderer[] | undefined;
  readonly audio?: readonly AudioOutput[] | undefined;
  /** Their sources and codecs are added, and each one's `connect` is called. */
  readonly plugins?: readonly Plugin[] | undefined;
}

/** A whole runtime: it records what it is given, and plays that log live. */
export interface Pet extends Player {
  /**
   * Takes one record: a JSON value, or a line of text. Resolves once its work is synced, with
   * false if no source knows it. Bad input rejects, and the pet lives on.
   */
  ingest(record: unknown): Promise<boolean>;
  /** Ends the log, then stops playing and closes the outputs in reverse order. */
  close(): Promise<void>;
}

function parsed(record: unknown): unknown {
  if (typeof record !== 'string' || !/^\s*[{[]/.test(record)) return record;
  try {
    return JSON.parse(record);
  } catch {
    return record;
  }
}

class LivePet extends LogPlayer implements Pet {
  readonly #recorder: Recorder;
  readonly #reader: LogReader;
  readonly #sources: readonly Source[];
  #latestSource: Source | undefined;
  #closing: Promise<void> | undefined;

  constructor(
    recorder: Recorder,
    reader: LogReader,
    sources: readonly Source[],
    { clock }: PetOptions,
  ) {
    super({ reader, clock, follow: true, onLiveTouch: (kind, x, y) => recorder.touch(kind, x, y) });
    this.#recorder = recorder;
    this.#reader = reader;
    this.#sources = sources;
    this.#latestSource = sources.length === 1 ? sources[0] : undefined;
  }

  async ingest(given: unknown): Promise<boolean> {
    const record = parsed(given);
    // Not every record of a format says which format it is.
    const source =
      this.#sources.find((candidate) => candidate.recognises(record)) ?? this.#latestSource;
    if (source === undefined) return false;
    this.#latestSource = source;
    const isKnown = this.#recorder.record(source, record);
    await this.#recorder.flush();
    return isKnown;
  }

  override close(): Promise<void> {
    return (this.#closing ??= this.#recorder
      .close()
      .finally(() => super.close())
      .finally(() => this.#reader.close()));
  }
}

export async function createPet(options: PetOptions): Promise<Pet> {
  const { store, codec, name = 'pet' } = options;
  const host = new PluginHost(options.plugins ?? []);
  const sources = [...(options.sources ?? []), ...host.all('sources')];
  const codecs = [codec, ...host.all('codecs')];
  const format = (sources.length === 1 && sources[0]?.name) || 'live';
  const earlyNotices: PetError[] = [];
  let warn = (notice: PetError): void => void earlyNotices.push(notice);
  const onNotice = (notice: PetError): void => warn(notice);

  const recorder = await openRecorder({ ...options, name, format, resumeCodecs: codecs, onNotice });
  let pet: LivePet | undefined;
  try {
    pet = new LivePet(recorder, await openLog({ store, name, codecs, onNotice }), sources, options);
    await pet.start();
  } catch (error) {
    await (pet ?? recorder).close().catch(() => undefined);
    throw error;
  }
  warn = pet.warn.bind(pet);
  earlyNotices.forEach(warn);
  for (const renderer of options.renderers ?? []) pet.addRenderer(renderer);
  for (const output of options.audio ?? []) pet.addAudio(output);
  for (const plugin of host.plugins) if (plugin.connect) pet.addPlugin(plugin);
  return pet;
}
