import { isRecord } from '@tidepet/core';
import type { Recorder, RunRecord, Source } from '@tidepet/runtime';
import type { Ingest, IngestResult } from '@tidepet/server';
import { asPetError } from '../errors.js';
import { petNamer } from './petNamer.js';
import type { RecordedPets } from './recordedPets.js';

export interface IngestOptions {
  readonly pets: RecordedPets;
  readonly sources: readonly Source[];
  readonly salt: Uint8Array;
  /** Told the name of a self-check's pet, before it opens. */
  readonly onProbe?: (name: string) => void;
}

function endsSession(record: unknown): boolean {
  return isRecord(record) && record.hook_event_name === 'SessionEnd';
}

/** Sends each record to the pet of its run. */
export function createIngest(options: IngestOptions): Ingest {
  const { pets, sources } = options;
  const nameOf = petNamer(options.salt, options.onProbe);

  function groupByPet(records: readonly RunRecord[]): Map<string, unknown[]> {
    const groups = new Map<string, unknown[]>();
    for (const part of records) {
      const name = nameOf(part);
      if (name === undefined) continue;
      const group = groups.get(name) ?? [];
      group.push(part.record);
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
