import type { PetError } from '@tidepet/core';
import { parseJson, SourceChooser } from '@tidepet/intake';
import { openLog, type Codec, type LogReader, type Store } from '@tidepet/log';
import { LogPlayer, type Player } from '@tidepet/player';
import {
  PluginHost,
  type AudioOutput,
  type Clock,
  type FactDefinition,
  type FactOptions,
  type Plugin,
  type Projection,
  type Renderer,
  type Source,
  type UsageReport,
  type Work,
} from '@tidepet/plugin-api';
import {
  openLiveRecorder,
  type LiveRecorder,
  type OpenWork,
  type RecorderOptions,
} from '@tidepet/recorder';

type RecorderSettings = Pick<
  RecorderOptions,
  'builtInTools' | 'clock' | 'labels' | 'prices' | 'salt' | 'usage' | 'wild' | 'workTimeoutMs'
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
  /** Their sources and codecs are added, and each one's `react` and `connect` are called. */
  readonly plugins?: readonly Plugin[] | undefined;
}

/** A whole runtime: it records what it is given, and plays that log live. */
export interface Pet extends Player {
  /**
   * Takes one record: a JSON value, or a line of text. Resolves once its work is synced, with
   * false if no source knows it. Bad input rejects, and the pet lives on.
   */
  ingest(record: unknown): Promise<boolean>;
  /** Starts a piece of work now, for an agent loop in this process. Its strings are hashed or dropped. */
  startWork(work: Work): OpenWork;
  /** Resolves once the fact is synced. One that does not match its definition rejects. */
  record<Data>(
    fact: FactDefinition<Data>,
    data: NoInfer<Data>,
    options?: FactOptions,
  ): Promise<void>;
  /** Reports what one reply of a model used. Resolves once it is priced and synced. */
  recordUsage(report: UsageReport): Promise<void>;
  /** Ends the log, then stops playing and closes the outputs in reverse order. */
  close(): Promise<void>;
}

function parsed(record: unknown): unknown {
  const mayBeJson = typeof record === 'string' && /^\s*[{[]/.test(record);
  return mayBeJson ? (parseJson(record) ?? record) : record;
}

interface PetParts {
  readonly recorder: LiveRecorder;
  readonly reader: LogReader;
  readonly sources: readonly Source[];
  readonly projections: readonly Projection[];
  readonly clock: Clock | undefined;
}

class RecordingPlayer extends LogPlayer implements Pet {
  readonly #recorder: LiveRecorder;
  readonly #reader: LogReader;
  readonly #chooser: SourceChooser;
  readonly #removeBarrier: (() => void) | undefined;
  /** A pet with one source gives it every record. */
  readonly #onlySource: Source | undefined;
  #closing: Promise<void> | undefined;

  constructor({ recorder, reader, sources, projections, clock }: PetParts) {
    super({
      reader,
      clock,
      projections,
      follow: true,
      onLiveTouch: (kind, x, y) => recorder.touch(kind, x, y),
    });
    this.#recorder = recorder;
    this.#reader = reader;
    this.#chooser = new SourceChooser(sources);
    this.#onlySource = sources.length === 1 ? sources[0] : undefined;
    this.#removeBarrier = clock?.addBarrier?.(() => this.#settle());
  }

  startWork(work: Work): OpenWork {
    const open = this.#recorder.startWork(work);
    return { end: (outcome) => open.end(outcome).then(() => this.#readBack()) };
  }

  async record<Data>(fact: FactDefinition<Data>, data: Data, options?: FactOptions): Promise<void> {
    await this.#recorder.recordFact(fact, data, options);
    await this.#readBack();
  }

  async recordUsage(report: UsageReport): Promise<void> {
    await this.#recorder.recordUsage(report);
    await this.#readBack();
  }

  async ingest(given: unknown): Promise<boolean> {
    const record = parsed(given);
    const source = this.#onlySource ?? this.#chooser.choose(record);
    if (source === undefined) return false;
    const isKnown = this.#recorder.record(source, record);
    await this.#recorder.flush();
    return isKnown;
  }

  override close(): Promise<void> {
    this.#removeBarrier?.();
    return (this.#closing ??= this.#recorder
      .close()
      .then(() => this.#readBack())
      .finally(() => super.close())
      .finally(() => this.#reader.close()));
  }

  /** So that the summary and the projections hold what was just recorded. */
  #readBack(): Promise<void> {
    return this.caughtUpTo(this.#recorder.syncedPosition);
  }

  async #settle(): Promise<void> {
    // A failed write has been reported to its caller, or as a warning.
    await this.#recorder.drain().catch(() => undefined);
    await this.#readBack();
  }
}

export async function createPet(options: PetOptions): Promise<Pet> {
  const { store, codec, name = 'pet' } = options;
  const host = new PluginHost(options.plugins ?? []);
  const sources = [...(options.sources ?? []), ...host.all('sources')];
  const codecs = [codec, ...host.all('codecs')];
  const format = (sources.length === 1 && sources[0]?.name) || 'live';
  const earlyNotices: PetError[] = [];
  let warn = (warning: PetError): void => void earlyNotices.push(warning);
  const onWarning = (warning: PetError): void => warn(warning);

  const recorder = await openLiveRecorder({
    ...options,
    plugins: host.plugins,
    name,
    format,
    resumeCodecs: codecs,
    onWarning,
  });
  let pet: RecordingPlayer | undefined;
  try {
    const reader = await openLog({ store, name, codecs, onWarning });
    const { projections } = host;
    pet = new RecordingPlayer({ recorder, reader, sources, projections, clock: options.clock });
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
