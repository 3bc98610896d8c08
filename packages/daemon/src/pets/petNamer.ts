import type { RunRecord } from '@tidepet/runtime';
import { petNameOf, PROBE_RUN_PREFIX } from './petName.js';

const MAX_RECENT_IDS = 8192;
const MAX_RECENT_ID_UNITS = 256;

/** The names of the ids that were used last: at least `MAX_RECENT_IDS`, and at most twice that. */
class RecentNames {
  #newer = new Map<string, string>();
  #older = new Map<string, string>();

  of(id: string, makeName: () => string): string {
    const known = this.#newer.get(id);
    if (known !== undefined) return known;
    const name = this.#older.get(id) ?? makeName();
    if (this.#newer.size >= MAX_RECENT_IDS) [this.#older, this.#newer] = [this.#newer, new Map()];
    if (id.length <= MAX_RECENT_ID_UNITS) this.#newer.set(id, name);
    return name;
  }
}

/**
 * Names the pet that a record belongs to. Often only some of a trace's spans name their run, so a
 * trace stays with the pet that its first spans went to.
 */
export function petNamer(
  salt: Uint8Array,
  onProbe?: (name: string) => void,
): (record: RunRecord) => string {
  const runs = new RecentNames();
  const traces = new RecentNames();
  const nameOfRun = (runId: string): string =>
    runs.of(runId, () => {
      const name = petNameOf(salt, runId);
      if (runId.startsWith(PROBE_RUN_PREFIX)) onProbe?.(name);
      return name;
    });
  return ({ runId, traceId }) => {
    if (traceId === undefined) return nameOfRun(String(runId));
    return traces.of(String(traceId), () => nameOfRun(String(runId)));
  };
}
