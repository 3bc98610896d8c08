import {
  describeError,
  PetError,
  TICKS_PER_SECOND,
  tickToMs,
  type Frame,
  type LogEvent,
  type TouchKind,
  type Voice,
} from '@tidepet/core';
import { ReplaySubject, Subject, type Observable, type Subscription } from 'rxjs';
import { eventsOf, observeEvents, type EventStream, type Summary } from '@tidepet/projections';
import {
  systemClock,
  type AudioOutput,
  type Clock,
  type Plugin,
  type Renderer,
  type Scene,
} from '@tidepet/plugin-api';
import { branchEvents } from './replay/branch.js';
import { Survey } from './replay/survey.js';
import { nextErrorTick } from './landmarks.js';
import { Outputs, type SoundCue } from './outputs.js';
import { MAX_SPEED, MIN_SPEED, type Player, type PlayerOptions } from './playerTypes.js';
import { Transport } from './transport.js';

const REDRAW_MS = 1000 / TICKS_PER_SECOND;
const REPLAYED_WARNINGS = 16;
/** "Next error" lands this long before one, so that the tear is seen to happen. */
const ERROR_LEAD_TICKS = 15;

function playbackFault(error: unknown): PetError {
  if (error instanceof PetError) return error;
  const remedy = 'Run `tidepet verify` on the log.';
  const check = describeError(error);
  return new PetError({
    code: 'playback-failed',
    message: 'Playback stopped.',
    check,
    remedy,
    cause: error,
  });
}

export class LogPlayer implements Player {
  readonly #frames = new Subject<Frame>();
  readonly #voices = new Subject<Voice>();
  readonly #cues = new Subject<SoundCue>();
  readonly #scenes = new ReplaySubject<Scene>(1);
  readonly #warnings = new ReplaySubject<PetError>(REPLAYED_WARNINGS);
  readonly #outputs = new Outputs((warning) => this.warn(warning));
  readonly #stop = new AbortController();
  readonly #options: PlayerOptions;
  readonly #clock: Clock;
  readonly #survey: Survey;
  readonly #transport: Transport;
  /** Moves happen one at a time. */
  #moves: Promise<void> = Promise.resolve();
  #following: Promise<void> = Promise.resolve();
  #cancelRedraw: (() => void) | undefined;
  #lastRedrawMs = 0;
  #seekCount = 0;

  readonly events$: Observable<LogEvent>;
  readonly frames$ = this.#frames.asObservable();
  readonly voices$ = this.#voices.asObservable();
  readonly scenes$ = this.#scenes.asObservable();
  readonly warnings$ = this.#warnings.asObservable();
  readonly surveyed: Promise<void>;

  constructor(options: PlayerOptions) {
    this.#options = options;
    this.#clock = options.clock ?? systemClock;
    this.#survey = new Survey(options.reader);
    this.#transport = new Transport(options, this.#survey, this.#clock);
    this.events$ = observeEvents(options.reader, options.follow ?? false, this.#stop.signal);
    this.surveyed = this.#survey.catchUp(this.#stop.signal).catch((error) => this.#fail(error));
  }

  get scene(): Scene {
    return this.#transport.scene();
  }

  async start(): Promise<void> {
    const { atTick, follow } = this.#options;
    const transport = this.#transport;
    if (follow) await this.surveyed;
    try {
      await transport.seek(atTick ?? (transport.isGrowing ? transport.endTick : 0));
    } catch (error) {
      this.#stop.abort();
      throw error;
    }
    if (follow) this.#following = this.#follow();
    else void this.surveyed.then(() => this.#stayWithinLog());
    this.#show();
  }

  summary(): Summary {
    return this.#survey.summary();
  }

  setPaused(isPaused: boolean): void {
    const transport = this.#transport;
    const restarts = !isPaused && !transport.isGrowing && transport.tick >= transport.endTick;
    transport.isPaused = isPaused;
    if (isPaused) transport.leaveEdge();
    if (restarts && this.#survey.isCaughtUp) void this.seek(transport.startTick);
    else this.#interrupt();
  }

  setSpeed(speed: number): void {
    this.#transport.speed = Math.max(MIN_SPEED, Math.min(MAX_SPEED, speed || 1));
    if (speed < 1) this.#transport.leaveEdge();
    this.#interrupt();
  }

  setSkipIdle(skipsIdle: boolean): void {
    this.#transport.skipsIdle = skipsIdle;
    this.#show();
  }

  seek(tick: number): Promise<void> {
    const seekNumber = ++this.#seekCount;
    const moved = this.#move(async () => {
      // While scrubbing, only the latest seek is worth making.
      if (seekNumber !== this.#seekCount) return;
      await this.#transport.seek(tick);
      this.#interrupt();
    });
    return moved.then(() => (seekNumber === this.#seekCount ? undefined : this.#moves));
  }

  async seekNextError(): Promise<boolean> {
    await this.surveyed;
    const errorTick = nextErrorTick(
      this.#survey.timeline(),
      this.#transport.tick + ERROR_LEAD_TICKS,
    );
    if (errorTick !== undefined) await this.seek(errorTick - ERROR_LEAD_TICKS);
    return errorTick !== undefined;
  }

  goLive(): Promise<void> {
    return this.#move(async () => {
      await this.#transport.goLive();
      this.#interrupt();
    });
  }

  async touch(kind: TouchKind, x: number, y: number): Promise<void> {
    const { onLiveTouch } = this.#options;
    if (onLiveTouch !== undefined && this.#transport.isLive) return onLiveTouch(kind, x, y);
    return this.#move(async () => {
      this.#transport.branchWith(kind, x, y);
      this.#show();
    });
  }

  events(): EventStream {
    const { branch } = this.#transport;
    const original = eventsOf(this.#options.reader);
    return branch === undefined ? original : branchEvents(original, branch);
  }

  addRenderer(renderer: Renderer): Subscription {
    return this.#outputs.addRenderer(renderer, this.scenes$);
  }

  addAudio(output: AudioOutput): Subscription {
    return this.#outputs.addAudio(output, this.#cues);
  }

  addPlugin(plugin: Plugin): Subscription {
    return this.#outputs.addPlugin(plugin, this);
  }

  warn(warning: PetError): void {
    this.#warnings.next(warning);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    this.#cancelRedraw?.();
    await Promise.all([this.#moves, this.surveyed, this.#following]);
    for (const subject of [this.#frames, this.#voices, this.#cues, this.#scenes])
      subject.complete();
    await this.#outputs.close();
    await this.#transport.close();
    this.#warnings.complete();
  }

  /** A seek that came before the survey was over may have passed the end. */
  #stayWithinLog(): void {
    const transport = this.#transport;
    void this.#move(async () => {
      if (!this.#survey.isCaughtUp || transport.tick <= transport.endTick) return;
      await transport.seek(transport.endTick);
      this.#interrupt();
    });
  }

  #fail(error: unknown): void {
    if (!this.#stop.signal.aborted) this.warn(playbackFault(error));
  }

  #follow(): Promise<void> {
    const onEvents = (events: readonly LogEvent[]): void => {
      this.#transport.noteArrival(events);
      this.#scheduleRedraw();
    };
    return this.#survey.follow(this.#stop.signal, onEvents).catch((error) => this.#fail(error));
  }

  #move(work: () => Promise<void>): Promise<void> {
    this.#moves = this.#moves
      .then(() => (this.#stop.signal.aborted ? undefined : work()))
      .catch((error) => {
        this.#transport.isPaused = true;
        this.#fail(error);
        this.#interrupt();
      });
    return this.#moves;
  }

  #interrupt(): void {
    this.#cues.next(undefined);
    this.#show();
  }

  #show(): void {
    this.#scenes.next(this.scene);
    if (!this.#transport.isResting) this.#scheduleRedraw();
  }

  #scheduleRedraw(sinceMs = this.#clock.nowMs()): void {
    if (this.#cancelRedraw !== undefined || this.#stop.signal.aborted) return;
    this.#lastRedrawMs = sinceMs;
    const delayMs = sinceMs + REDRAW_MS - this.#clock.nowMs();
    this.#cancelRedraw = this.#clock.schedule(delayMs, () => void this.#move(() => this.#redraw()));
  }

  async #redraw(): Promise<void> {
    const transport = this.#transport;
    const nowMs = this.#clock.nowMs();
    const sounded: Voice[] = [];
    const onTick = (frame: Frame, voices: readonly Voice[]): void => {
      this.#frames.next(frame);
      for (const voice of voices) this.#voices.next(voice);
      sounded.push(...voices);
    };
    const advancing = transport.advance(nowMs - this.#lastRedrawMs, onTick);
    const isSmooth = await advancing.finally(() => (this.#cancelRedraw = undefined));
    const isAudible = isSmooth && transport.speed === 1 && !transport.isPaused;
    const atSeconds = tickToMs(transport.tick) / 1000;
    this.#cues.next(isAudible ? { voices: sounded, atSeconds } : undefined);
    if (!transport.isResting) this.#scheduleRedraw(nowMs);
    this.#show();
  }
}

/** Resolves once the first scene is ready. The rest of a long log is surveyed as it plays. */
export async function createPlayer(options: PlayerOptions): Promise<Player> {
  const player = new LogPlayer(options);
  await player.start();
  return player;
}
