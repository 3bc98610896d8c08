import { ancestorsOf, isAlive, type AgentProcess } from '@tidepet/machine';

/** A shell that only ran a hook has ended by this long after it. */
const OUTLIVE_MS = 1000;

/** Finds the agent among the ancestors of its hooks: the nearest one that outlasts a hook. */
export class HookParents {
  #ancestors: AgentProcess[] = [];
  #unsettledSinceMs: number | undefined;

  /** Gives the agent's process if the hook before this one came from it too. */
  add(pid: number, parentPid: number): AgentProcess | undefined {
    const earlier = this.#ancestors;
    this.#ancestors = ancestorsOf(pid, parentPid);
    const shared = this.#ancestors.find((ancestor) =>
      earlier.some(({ pid }) => pid === ancestor.pid),
    );
    const isSettled = shared !== undefined || this.#ancestors.length === 0;
    this.#unsettledSinceMs = isSettled ? undefined : performance.now();
    return shared;
  }

  /** Gives it once, when a single hook is long enough ago to tell. */
  settle(): AgentProcess | undefined {
    if (!(performance.now() - (this.#unsettledSinceMs ?? NaN) >= OUTLIVE_MS)) return undefined;
    this.#unsettledSinceMs = undefined;
    return this.#ancestors.find(isAlive) ?? this.#ancestors[0];
  }
}
