import { isRecord } from '@tidepet/core';
import type { Recorder, RunRecord, Source } from '@tidepet/runtime';
import type { Ingest, IngestResult } from '@tidepet/server';
import { asPetError } from '../errors.js';
import { petNameOf, PROBE_RUN_PREFIX } from './petName.js';
import type { RecordedPets } from './recordedPets.js';

const MAX_CACHED_NAMES = 4096;
const MAX_CACHED_ID_UNITS = 256;

export interface IngestOptions {
  readonly pets: RecordedPets;
  readonly sources: readonly Source[];
  readonly salt: Uint8Array;
  /** Told the name of a self-check's pet, before it opens. */
  readonly onProbe?: (name: string) => void;
}

function cachedNames({ salt, onProbe }: IngestOptions): (runId: string) => string {
  const names = new Map<string, string>();
  return (runId) => {
    const known = names.get(runId);
    if (known !== undefined) return known;
    const name = petNameOf(salt, runId);
    if (runId.startsWith(PROBE_RUN_PREFIX)) onProbe?.(name);
    if (names.size >= MAX_CACHED_NAMES) names.clear();
    if (runId.length <= MAX_CACHED_ID_UNITS) names.set(runId, name);
    return name;
  };
}

function endsSession(record: unknown): boolean {
  return isRecord(record) && record.hook_event_name === 'SessionEnd';
}

/** Sends each record to the pet of its run. */
export function createIngest(options: IngestOptions): Ingest {
  const { pets, sources } = options;
  const nameOf = cachedNames(options);

  function groupByPet(records: readonly RunRecord[]): Map<string, unknown[]> {
    const groups = new Map<string, unknown[]>();
    for (const { runId, record } of records) {
      const name = nameOf(String(runId));
      const group = groups.get(name) ?? [];
      group.push(record);
      groups.set(name, group);
    }
    return groups;
  }

  async function record(source: Source, records: readonly RunRecord[]): Promise<IngestResult> {
    const groups = groupByPet(records);
    const names = [...groups.keys()];
    const rejected: IngestResult['rejected'][number][] = [];
    let skipped = 0;
    const read = (recorder: Recorder, record: unknown): void => {
      try {
        if (!recorder.record(source, record)) skipped++;
      } catch (error) {
        rejected.push({ record, error: asPetError(error) });
      }
    };
    const writes = pets.admit(names, source.name).map((pet) => {
      const group = groups.get(pet.name) ?? [];
      pet.isLeaving = endsSession(group.at(-1));
      return pets.write(pet, (recorder) => group.forEach((record) => read(recorder, record)));
    });
    await Promise.all(writes);
    return { pets: names, skipped, rejected };
  }

  return { sources, record };
}
