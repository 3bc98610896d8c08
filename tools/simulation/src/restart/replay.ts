import { appendFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { install, type Clock } from '@sinonjs/fake-timers';
import { daemonPaths, HeldFolder, openRecording, type Recording } from '@tidepet/daemon/internal';
import { openInput } from '@tidepet/history';
import type { PluginHost } from '@tidepet/plugin-api';
import { summarise, type Summary } from '@tidepet/projections';
import type { Step } from './script.js';

const SALT = new Uint8Array(32);
const TICK_MS = 1000;
/** Longer than the daemon waits for a run whose process it does not know. */
const UNTIL_OVER_MS = 9 * 3_600_000;

/** What is done to the daemon after a step. */
export type Break = 'stop' | 'kill' | 'idle';

export interface Machine {
  readonly pluginHost: PluginHost;
  /** It is emptied first. The agents' home is in it. */
  readonly scratch: string;
  readonly home: string;
}

export interface Outcome {
  /** Every pet's phase, after each step and its break. */
  readonly phases: readonly string[];
  readonly summaries: readonly Summary[];
  /** The bytes of every log. */
  readonly stored: Buffer;
}

/** All of a daemon but its HTTP server, in this process, on a real folder. */
class SimulatedDaemon {
  readonly #machine: Machine;
  readonly #warnings: Error[] = [];
  #startCount = 0;
  #running: (Recording & { readonly folder: HeldFolder }) | undefined;
  directory: string;

  constructor(machine: Machine) {
    this.#machine = machine;
    this.directory = join(machine.scratch, 'daemon');
  }

  get recording(): Recording {
    if (this.#running === undefined) throw new Error('The daemon is not running.');
    return this.#running;
  }

  async start(): Promise<void> {
    const { pluginHost, home } = this.#machine;
    const paths = daemonPaths(this.directory);
    mkdirSync(paths.pets, { recursive: true });
    const folder = await HeldFolder.take(paths);
    const onWarning = (warning: Error): void => void this.#warnings.push(warning);
    const settings = { paths, folder, pluginHost, onWarning, env: { HOME: home } };
    this.#running = { ...openRecording(settings, SALT), folder };
    await this.#running.pets.complete;
    await this.settle();
  }

  /** Does at once what the watches on the session files would soon do. */
  async settle(): Promise<void> {
    const { pets, runs } = this.recording;
    for (const name of pets.notes.all.keys()) await runs.get(name)?.drain();
    await pets.notes.saved();
    if (this.#warnings[0] !== undefined) throw this.#warnings[0];
  }

  async stop(): Promise<void> {
    const running = this.#running;
    this.#running = undefined;
    await running?.runs.close();
    await running?.pets.close();
    await running?.folder.release();
  }

  async suffer(fault: Break): Promise<void> {
    if (fault === 'idle') return this.recording.pets.closeIdle(-1);
    // A kill leaves the folder as it is now. What the stop then writes goes to the copy left behind.
    const next = join(this.#machine.scratch, `daemon-${++this.#startCount}`);
    if (fault === 'kill') cpSync(this.directory, next, { recursive: true });
    await this.stop();
    if (fault === 'kill') this.directory = next;
    await this.start();
  }
}

async function take(step: Step, { ingest }: Recording): Promise<void> {
  if ('path' in step) {
    mkdirSync(dirname(step.path), { recursive: true });
    return appendFileSync(step.path, `${step.line}\n`);
  }
  const [rejected] = (await ingest.record(step.source, step.parts)).rejected;
  if (rejected !== undefined) throw rejected.error;
}

/** In short ticks, so that a run which ends on the way is ended before the clock moves on. */
async function passTime(clock: Clock, untilMs: number, daemon: SimulatedDaemon): Promise<void> {
  while (clock.now < untilMs) {
    clock.tick(Math.min(TICK_MS, untilMs - clock.now));
    await daemon.recording.runs.settled();
  }
}

/** A run that has said that it is over is shown as ended up to 3 s later, or at a stop before that. */
function phasesOf({ pets }: Recording): string {
  const phases = pets.list().map(({ name, phase }) => {
    return `${name} ${pets.notes.all.get(name)?.endedAtEpochMs ? 'ended' : phase}`;
  });
  return phases.sort().join();
}

async function summariesIn(directory: string): Promise<Summary[]> {
  const summaries: Summary[] = [];
  for (const name of readdirSync(directory).sort()) {
    const input = await openInput(join(directory, name));
    summaries.push(await summarise(input.events()).finally(() => input.close()));
  }
  return summaries;
}

function bytesIn(directory: string): Buffer {
  const entries = readdirSync(directory, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return Buffer.concat(files.map((file) => readFileSync(join(file.parentPath, file.name))));
}

/** Gives a daemon the steps at their times, on a fake clock. `breaks` is by the index of a step. */
export async function replay(
  machine: Machine,
  steps: readonly Step[],
  breaks: ReadonlyMap<number, Break>,
): Promise<Outcome> {
  rmSync(machine.scratch, { recursive: true, force: true });
  const clock = install({
    now: steps[0]?.atMs ?? 0,
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'],
  });
  const daemon = new SimulatedDaemon(machine);
  const phases: string[] = [];
  try {
    await daemon.start();
    for (const [index, step] of steps.entries()) {
      await passTime(clock, step.atMs, daemon);
      await take(step, daemon.recording);
      if (step.route === 'session') await daemon.settle();
      const fault = breaks.get(index);
      if (fault !== undefined) await daemon.suffer(fault);
      phases.push(phasesOf(daemon.recording));
    }
    await passTime(clock, clock.now + 5 * TICK_MS, daemon);
    // Any run that has not said that it is over is given up.
    clock.setSystemTime(clock.now + UNTIL_OVER_MS);
  } finally {
    await daemon.stop().finally(() => clock.uninstall());
  }
  const pets = join(daemon.directory, 'pets');
  return { phases, summaries: await summariesIn(pets), stored: bytesIn(pets) };
}
