import type { LogEvent, PetError } from '@tidepet/core';
import type { Skin } from '@tidepet/dots';
import { parseJson, SourceChooser } from '@tidepet/intake';
import { openLog, type Codec, type LogReader, type Store } from '@tidepet/log';
import { LogPlayer, type Player } from '@tidepet/player';
import {
  PluginHost,
  systemClock,
  type AudioOutput,
  type Clock,
  type FactDefinition,
  type FactOptions,
  type Plugin,
  type Projection,
  type Renderer,
  type Scene,
  type Source,
  type UsageReport,
  type Work,
} from '@tidepet/plugin-api';
import {
  openLiveRecorder,
  type AgentLoop,
  type LiveRecorder,
  type OpenReply,
  type OpenTurn,
  type OpenWork,
  type RecorderOptions,
} from '@tidepet/recorder';
import type { Observable } from 'rxjs';
import { checkPetOptions } from './checkPetOptions.js';
import { PetEvents } from './petEvents.js';
import { PresentPhase } from './presentPhase.js';

type RecorderSettings = Pick<
  RecorderOptions,
  | 'builtInTools'
  | 'clock'
  | 'companions'
  | 'labels'
  | 'prices'
  | 'retryMs'
  | 'salt'
  | 'usage'
  | 'wild'
  | 'workTimeoutMs'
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
  /** The log remembers its name, and `audio` plays its sounds. A renderer takes its own skin. */
  readonly skin?: Skin | undefined;
  /** Their sources and codecs are added, and each one's `react`, `connect` and `close` are called. */
  readonly plugins?: readonly Plugin[] | undefined;
}

/** A whole runtime: it records what it is given, and plays that log live. */
export interface Pet extends Player, AgentLoop {
  /**
   * Takes one record: a JSON value, or a line of text. Resolves once its work is synced, with
   * false if no source knows it. Bad input rejects, and the pet lives on.
   */
  ingest(record: unknown): Promise<boolean>;
  /** Resolves once the fact is synced. One that does not match its definition rejects. */
  record<Data>(
    fact: FactDefinition<Data>,
    data: NoInfer<Data>,
    options?: FactOptions,
  ): Promise<void>;
  /** Reports what one reply of a model used. Resolves once it is priced and synced. */
  recordUsage(report: UsageReport): Promise<void>;
  /** Ends the log, then stops playing and closes the outputs in reverse order, and the plugins. */
  close(): Promise<void>;
}

function parsed(record: unknown): unknown {
  const mayBeJson = typeof record === 'string' && /^\s*[{[]/.test(record);
  return mayBeJson ? (parseJson(record) ?? record) : record;
}

interface PetParts {
  readonly recorder: LiveRecorder;
  readonly reader: LogReader;
  readonly reopen: () => Promise<LogReader>;
  readonly releasePlugins: () => Promise<void>;
  readonly sources: readonly Source[];
  readonly projections: readonly Projection[];
  readonly clock: Clock | undefined;
}

class RecordingPlayer extends LogPlayer implements Pet {
  override readonly events$: Observable<LogEvent>;
  readonly #recorder: LiveRecorder;
  readonly #loop: AgentLoop;
  readonly #events: PetEvents;
  readonly #present: PresentPhase;
  readonly #releasePlugins: () => Promise<void>;
  readonly #reader: LogReader;
  readonly #chooser: SourceChooser;
  readonly #removeBarrier: (() => void) | undefined;
  /** A pet with one source gives it every record. */
  readonly #onlySource: Source | undefined;
  #closing: Promise<void> | undefined;

  constructor({ recorder, reader, reopen, releasePlugins, sources, projections, clock }: PetParts) {
    const present = new PresentPhase(reader.origin, clock ?? systemClock);
    super({
      reader,
      clock,
      projections,
      follow: true,
      onSurveyed: (events) => present.add(events),
      onLiveTouch: (kind, x, y) => recorder.touch(kind, x, y),
    });
    this.#recorder = recorder;
    this.#loop = recorder.loopFor(() => this.#readBack());
    this.#reader = reader;
    this.#events = new PetEvents(recorder, reader, reopen);
    this.events$ = this.#events.events$;
    this.#present = present;
    this.#releasePlugins = releasePlugins;
    this.#chooser = new SourceChooser(sources);
    this.#onlySource = sources.length === 1 ? sources[0] : undefined;
    this.#removeBarrier = clock?.addBarrier?.(() => this.#settle());
  }

  override get scene(): Scene {
    return this.#present.applyTo(super.scene);
  }

  startTurn(): OpenTurn {
    return this.#loop.startTurn();
  }

  startReply(options?: Pick<Work, 'agentId'>): OpenReply {
    return this.#loop.startReply(options);
  }

  startWork(work: Work): OpenWork {
    return this.#loop.startWork(work);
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
      .finally(() => this.#events.delivered())
      .finally(() => super.close())
      .finally(() => this.#reader.close()));
  }

  protected override closeOwnParts(): Promise<void> {
    return this.#releasePlugins();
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
  checkPetOptions(options);
  const { store, codec, name = 'pet' } = options;
  const host = new PluginHost(options.plugins ?? []);
  const sources = [...(options.sources ?? []), ...host.all('sources')];
  const codecs = [codec, ...host.all('codecs')];
  const format = (sources.length === 1 && sources[0]?.name) || 'live';
  const earlyNotices: PetError[] = [];
  let warn = (warning: PetError): void => void earlyNotices.push(warning);
  const onWarning = (warning: PetError): void => warn(warning);
  const releasePlugins = host.hold(onWarning);

  const recorder = await openLiveRecorder({
    ...options,
    labels: { ...(options.skin && { skin: options.skin.name }), ...options.labels },
    plugins: host.plugins,
    name,
    format,
    resumeCodecs: codecs,
    onWarning,
  }).catch(async (error) => {
    await releasePlugins();
    throw error;
  });
  let pet: RecordingPlayer | undefined;
  try {
    const reopen = (): Promise<LogReader> => openLog({ store, name, codecs, onWarning });
    const reader = await reopen();
    const { projections } = host;
    pet = new RecordingPlayer({
      recorder,
      reader,
      reopen,
      releasePlugins,
      sources,
      projections,
      clock: options.clock,
    });
    await pet.start();
  } catch (error) {
    await (pet ?? recorder).close().catch(() => undefined);
    await releasePlugins();
    throw error;
  }
  warn = pet.warn.bind(pet);
  earlyNotices.forEach(warn);
  for (const renderer of options.renderers ?? []) pet.addRenderer(renderer);
  for (const output of options.audio ?? []) pet.addAudio(output, options.skin);
  for (const plugin of host.plugins) if (plugin.connect) pet.addPlugin(plugin);
  return pet;
}
