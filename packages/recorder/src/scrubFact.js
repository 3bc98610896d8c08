import { isRecord } from '@tidepet/core';
import { fitsField, invalidFact, noteFact, } from '@tidepet/plugin-api';
const EXPECTED = { number: 'a finite number', flag: 'true or false', hash: 'a string' };
function expected(field) {
    return typeof field === 'string' ? EXPECTED[field] : `one of: ${field.join(', ')}`;
}
/** The allow-list: a fact is built from its declared fields alone. No error quotes a value. */
export function scrubFact(given, hashes) {
    const { definition, data, atMs, agentId } = given;
    if (!isRecord(definition?.fields))
        throw invalidFact('Its first argument must come from defineFact().');
    const { kind, fields, optionalFields } = definition;
    if (!isRecord(data))
        throw invalidFact(`The data of ${kind} must be an object.`);
    const scrubbed = {};
    const declared = Object.entries({ ...fields, ...optionalFields });
    for (const [name, field] of declared.sort(([left], [right]) => (left < right ? -1 : 1))) {
        const value = data[name];
        if (value === undefined && name in optionalFields)
            continue;
        if (!fitsField(field, value))
            throw invalidFact(`${name} of ${kind} must be ${expected(field)}.`);
        scrubbed[name] = field === 'hash' ? hashes.factValue(String(value)) : value;
    }
    const agent = agentId ? { agentId: hashes.agentId(String(agentId)) } : {};
    return { type: 'fact', kind, atMs, ...agent, data: scrubbed };
}
/** The members of a sink that take facts. `placeMs` puts a source's time on the log's clock. */
export function factSink(placeMs, onFact) {
    const notes = new Set();
    const record = (definition, data, { atMs, agentId } = {}) => {
        onFact({ definition, data, agentId, atMs: placeMs(Number.isFinite(atMs) ? atMs : undefined) });
    };
    return {
        record,
        note(note) {
            if (!notes.has(note))
                record(noteFact, { note });
            notes.add(note);
        },
    };
}
