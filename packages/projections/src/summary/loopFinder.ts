import { LOOP_REPEATS, LOOP_WINDOW_MS, type Span } from '@tidepet/core';
import type { SuspectedLoop } from './summary.js';
import { TopList } from './topList.js';

const REMEMBERED_NAMES = 2048;

/** Repeats of one piece of work. */
interface Run {
  readonly label: string;
  /** The starts of the latest few repeats. */
  readonly startsMs: number[];
  inARow: number;
  loop: { readonly atMs: number; repeats: number; durationMs: number } | undefined;
}

/** Suspects a loop when the same work comes four times in a row, or within twelve seconds. */
export class LoopFinder {
  readonly #runs = new Map<string, Run>();
  readonly #lastNameByAgent = new Map<string, string>();
  readonly #finished = new TopList<SuspectedLoop>((loop) => loop.repeats);
  #count = 0;

  get count(): number {
    return this.#count;
  }

  get largest(): SuspectedLoop[] {
    const going = [...this.#runs.values()].flatMap(({ label, loop }) =>
      loop ? [{ label, ...loop }] : [],
    );
    return new TopList<SuspectedLoop>((loop) => loop.repeats, [...this.#finished.items, ...going])
      .items;
  }

  add(span: Span): void {
    if (span.isContinuation || span.isContainer) return;
    const run = this.#runOf(span);
    const followsItself = this.#lastNameByAgent.get(span.agentId) === span.nameHash;
    if (this.#lastNameByAgent.size > REMEMBERED_NAMES) this.#lastNameByAgent.clear();
    this.#lastNameByAgent.set(span.agentId, span.nameHash);
    run.inARow = followsItself ? run.inARow + 1 : 1;
    const sinceLastMs = span.startMs - (run.startsMs.at(-1) ?? -Infinity);
    if (!followsItself && sinceLastMs >= LOOP_WINDOW_MS) this.#finish(run);
    if (run.startsMs.push(span.startMs) > LOOP_REPEATS) run.startsMs.shift();
    if (run.loop === undefined) this.#suspect(run);
    else run.loop.repeats++;
    if (run.loop) run.loop.durationMs = Math.max(run.loop.durationMs, span.startMs - run.loop.atMs);
  }

  #suspect(run: Run): void {
    if (run.startsMs.length < LOOP_REPEATS) return;
    const atMs = Math.min(...run.startsMs);
    const isQuick = Math.max(...run.startsMs) - atMs < LOOP_WINDOW_MS;
    if (!isQuick && run.inARow < LOOP_REPEATS) return;
    run.loop = { atMs, repeats: LOOP_REPEATS, durationMs: 0 };
    this.#count++;
  }

  #finish(run: Run): void {
    if (run.loop !== undefined) this.#finished.add({ label: run.label, ...run.loop });
    run.loop = undefined;
    run.startsMs.length = 0;
  }

  #runOf({ nameHash, label, channel }: Span): Run {
    const known = this.#runs.get(nameHash);
    if (known !== undefined) return known;
    if (this.#runs.size >= 2 * REMEMBERED_NAMES) this.#forgetOldest();
    const run = { label: label || channel, startsMs: [], inARow: 0, loop: undefined };
    this.#runs.set(nameHash, run);
    return run;
  }

  #forgetOldest(): void {
    const lastStartMs = (run: Run): number => run.startsMs.at(-1) ?? 0;
    const byAge = [...this.#runs].sort(
      ([, left], [, right]) => lastStartMs(left) - lastStartMs(right),
    );
    for (const [nameHash, run] of byAge.slice(0, REMEMBERED_NAMES)) {
      this.#finish(run);
      this.#runs.delete(nameHash);
    }
  }
}
