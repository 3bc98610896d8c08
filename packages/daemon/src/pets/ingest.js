import { isRecord } from '@tidepet/core';
import { asPetError } from '../errors.js';
import { petNamer } from './petNamer.js';
function endsSession(record) {
    return isRecord(record) && record.hook_event_name === 'SessionEnd';
}
/** Sends each record to the pet of its run. */
export function createIngest(options) {
    const { pets, sources } = options;
    const nameOf = petNamer(options.salt, options.onProbe);
    function groupByPet(records) {
        const groups = new Map();
        for (const part of records) {
            const name = nameOf(part);
            if (name === undefined)
                continue;
            const group = groups.get(name) ?? [];
            group.push(part.record);
            groups.set(name, group);
        }
        return groups;
    }
    async function record(source, records) {
        const groups = groupByPet(records);
        const names = [...groups.keys()];
        const rejected = [];
        let skipped = 0;
        const read = (recorder, record) => {
            try {
                if (!recorder.record(source, record))
                    skipped++;
            }
            catch (error) {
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
