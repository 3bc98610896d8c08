import { petNameOf, PROBE_RUN_PREFIX } from '@tidepet/machine';
import type { RunRecord } from '@tidepet/runtime';
import type { RunLinks } from './runLinks.js';

/**
 * Names the pet that a record belongs to, if any. Often only some of a trace's spans name their
 * run, so a trace stays with the pet that its first spans went to.
 */
export function petNamer(
  salt: Uint8Array,
  links: RunLinks,
  onProbe?: (name: string) => void,
): (record: RunRecord) => string | undefined {
  const nameOfRun = (runId: string): string =>
    links.nameOf('run', runId, () => {
      const name = petNameOf(salt, runId);
      if (runId.startsWith(PROBE_RUN_PREFIX)) onProbe?.(name);
      return name;
    });
  return (record) => {
    const { traceId, parentRunId } = record;
    const runId = String(record.runId);
    if (record.isAside) links.nameOf('aside', runId, () => '');
    if (links.has('aside', runId) && parentRunId === undefined && !links.has('run', runId))
      return undefined;
    if (record.isIncidental && !links.has('run', runId) && !links.has('trace', String(traceId)))
      return undefined;
    if (parentRunId !== undefined) links.nameOf('run', runId, () => nameOfRun(parentRunId));
    if (traceId === undefined) return nameOfRun(runId);
    const nameOfTrace = links.nameOf('trace', String(traceId), () => nameOfRun(runId));
    return record.isRunCertain ? nameOfRun(runId) : nameOfTrace;
  };
}
