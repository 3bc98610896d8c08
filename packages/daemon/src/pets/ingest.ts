import { agentProfilesOf, isSourceOf } from '@tidepet/node/internal';
import type { RunRecord, Source } from '@tidepet/plugin-api';
import type { Recorder } from '@tidepet/recorder';
import type { HookSender, Ingest, IngestResult } from '@tidepet/server';
import { asPetError } from '../errors.js';
import type { AgentRun } from '../runs/agentRun.js';
import type { AgentRuns } from '../runs/agentRuns.js';
import { petNamer } from './petNamer.js';
import type { RecordedPets } from './recordedPets.js';

export interface IngestOptions {
  readonly pets: RecordedPets;
  readonly runs: AgentRuns;
  readonly sources: readonly Source[];
  readonly salt: Uint8Array;
  /** Told the name of a self-check's pet, before it opens. */
  readonly onProbe?: (name: string) => void;
}

/** Sends each record to the pet of its run. */
export function createIngest(options: IngestOptions): Ingest {
  const { pets, runs, sources } = options;
  const nameOf = petNamer(options.salt, options.onProbe);
  const profiles = agentProfilesOf(sources);

  /** An agent may take a new run id, and go on in the same session file. */
  function petOf(source: Source, part: RunRecord): string | undefined {
    const name = nameOf(part);
    if (name === undefined || source.route !== 'hooks' || runs.get(name)) return name;
    const path = source.clues?.(part.record).sessionPath;
    return (path && runs.readerOf(path)) || name;
  }

  function groupByPet(source: Source, records: readonly RunRecord[]): Map<string, RunRecord[]> {
    const groups = new Map<string, RunRecord[]>();
    for (const part of records) {
      const name = petOf(source, part);
      if (name === undefined) continue;
      const group = groups.get(name) ?? [];
      group.push(part);
      groups.set(name, group);
    }
    return groups;
  }

  /** Undefined for records of no known agent, which have no other route and no process. */
  function runOf(name: string, source: Source, parts: readonly RunRecord[]): AgentRun | undefined {
    const first = parts.find((part) => part.agent) ?? parts[0];
    const agent = first?.agent ?? profiles.find((profile) => isSourceOf(profile, source))?.name;
    if (first === undefined || agent === undefined) return runs.get(name);
    return runs.open(name, agent, String(first.parentRunId ?? first.runId));
  }

  async function record(
    source: Source,
    records: readonly RunRecord[],
    sender?: HookSender,
  ): Promise<IngestResult> {
    const groups = groupByPet(source, records);
    const names = [...groups.keys()];
    const rejected: IngestResult['rejected'][number][] = [];
    let skipped = 0;
    function attempt(record: unknown, action: () => void): void {
      try {
        action();
      } catch (error) {
        rejected.push({ record, error: asPetError(error) });
      }
    }
    const writes = pets.admit(names, source.name).map(async (pet) => {
      const parts = groups.get(pet.name) ?? [];
      function read(recorder: Recorder): void {
        for (const { record } of parts) {
          attempt(record, () => (skipped += Number(!recorder.record(source, record))));
        }
      }
      const run = runOf(pet.name, source, parts);
      if (run === undefined) return pets.write(pet, read);
      for (const { record } of parts) {
        attempt(record, () => run.hear(source.route, source.clues?.(record) ?? {}, sender));
      }
      await run.catchUp();
      return run.write(source.name, read);
    });
    await Promise.all(writes);
    return { pets: names, skipped, rejected };
  }

  return { sources, record, discover: () => runs.discover() };
}
