import { deepStrictEqual } from 'node:assert';
import { join } from 'node:path';
import { createRandom, describeError } from '@tidepet/core';
import { hostWithDefaults } from '@tidepet/history';
import type { Summary } from '@tidepet/projections';
import { replay, type Break, type Machine, type Outcome } from './replay.js';
import { readScripts, type Route, type Script, type Step } from './script.js';

const MIXES: readonly (readonly Route[])[] = [
  ['hooks', 'otlp', 'session'],
  ['hooks', 'session'],
  ['hooks'],
  ['otlp', 'session'],
  ['otlp'],
];
const BREAKS: readonly Break[] = ['stop', 'kill', 'idle'];
/** A stop has a run with no route but telemetry report what it holds back, as if it were over. */
const BREAKS_OF_TELEMETRY_ALONE: readonly Break[] = ['kill', 'idle'];
const MAX_BREAKS = 5;

interface Trial {
  readonly name: string;
  readonly steps: readonly Step[];
  readonly canaries: readonly string[];
  readonly breaks: readonly Break[];
  unbroken?: Outcome;
}

function trialsOf({ name, steps, canaries }: Script): Trial[] {
  const routes = new Set(steps.map(({ route }) => route));
  return MIXES.filter((mix) => mix.every((route) => routes.has(route))).map((mix) => ({
    name: `${name} by ${mix.join(', ')}`,
    steps: steps.filter(({ route }) => mix.includes(route)),
    canaries,
    breaks: mix.join() === 'otlp' ? BREAKS_OF_TELEMETRY_ALONE : BREAKS,
  }));
}

/** These two are of what the pet was shown, which has a seam where one recorder took over. */
function figuresOf(summary: Summary): object {
  return { ...summary, stateHash: undefined, playbackMs: undefined };
}

/** Replays real runs into a daemon that is stopped, killed and idled at random moments. */
export class RestartSimulation {
  readonly #machine: Machine;
  readonly #trials: readonly Trial[];

  /** It owns the folder `scratch`. */
  constructor(captures: string, scratch: string) {
    const pluginHost = hostWithDefaults([]);
    const home = join(scratch, 'home');
    this.#machine = { pluginHost, scratch, home };
    this.#trials = readScripts(captures, pluginHost.all('sources'), home).flatMap(trialsOf);
  }

  /** This many seeds in a row cover each capture, with each mix of its routes. */
  get trialCount(): number {
    return this.#trials.length;
  }

  /** Throws unless the summary and the phases are those of the unbroken run. */
  async run(seed: number, tally: Record<string, number> = {}): Promise<void> {
    const trial = this.#trials[seed % this.#trials.length];
    if (trial === undefined) throw new Error('There are no captures.');
    const draw = createRandom(seed);
    const random = (limit: number): number => Math.floor(draw() * limit);
    const breaks = new Map<number, Break>();
    for (let count = random(MAX_BREAKS) + 1; count > 0; count--) {
      breaks.set(random(trial.steps.length), trial.breaks[random(trial.breaks.length)] ?? 'kill');
    }
    // An idle close is forced here even on running work, which the daemon never does. After the last
    // step nothing would open that log again, and a call with no end would be seen for less long.
    const lastIndex = trial.steps.length - 1;
    if (breaks.get(lastIndex) === 'idle') breaks.set(lastIndex, 'kill');
    for (const kind of breaks.values())
      tally[`daemon ${kind}`] = (tally[`daemon ${kind}`] ?? 0) + 1;
    try {
      const unbroken = (trial.unbroken ??= await replay(this.#machine, trial.steps, new Map()));
      const { phases, summaries, stored } = await replay(this.#machine, trial.steps, breaks);
      deepStrictEqual(summaries.map(figuresOf), unbroken.summaries.map(figuresOf));
      deepStrictEqual(phases, unbroken.phases);
      deepStrictEqual(
        trial.canaries.filter((canary) => stored.includes(canary)),
        [],
      );
    } catch (cause) {
      const where = `Restart seed ${seed}, ${trial.name}, ${[...breaks].join(' ')}`;
      throw new Error(`${where}: ${describeError(cause)}`, { cause });
    }
  }
}
