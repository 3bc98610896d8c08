import type { RunRecord } from '@tidepet/runtime';
import QuickLRU from 'quick-lru';
import { petNameOf, PROBE_RUN_PREFIX } from './petName.js';

const MAX_RECENT_IDS = 8192;
const MAX_RECENT_ID_UNITS = 256;

/** The names of the ids that were used last: at least `MAX_RECENT_IDS`, and at most twice that. */
class RecentNames extends QuickLRU<string, string> {
  constructor() {
    super({ maxSize: MAX_RECENT_IDS });
  }

  of(id: string, makeName: () => string): string {
    const known = this.get(id);
    if (known !== undefined) return known;
    const name = makeName();
    if (id.length <= MAX_RECENT_ID_UNITS) this.set(id, name);
    return name;
  }
}

/**
 * Names the pet that a record belongs to, if any. Often only some of a trace's spans name their
 * run, so a trace stays with the pet that its first spans went to.
 */
export function petNamer(
  salt: Uint8Array,
  onProbe?: (name: string) => void,
): (record: RunRecord) => string | undefined {
  const runs = new RecentNames();
  const traces = new RecentNames();
  const asides = new RecentNames();
  const nameOfRun = (runId: string): string =>
    runs.of(runId, () => {
      const name = petNameOf(salt, runId);
      if (runId.startsWith(PROBE_RUN_PREFIX)) onProbe?.(name);
      return name;
    });
  return (record) => {
    const { traceId, parentRunId } = record;
    const runId = String(record.runId);
    if (record.isAside) asides.of(runId, () => runId);
    if (asides.has(runId) && parentRunId === undefined && !runs.has(runId)) return undefined;
    if (record.isIncidental && !runs.has(runId) && !traces.has(String(traceId))) return undefined;
    if (parentRunId !== undefined) runs.of(runId, () => nameOfRun(parentRunId));
    if (traceId === undefined) return nameOfRun(runId);
    const nameOfTrace = traces.of(String(traceId), () => nameOfRun(runId));
    return record.isRunCertain ? nameOfRun(runId) : nameOfTrace;
  };
}
