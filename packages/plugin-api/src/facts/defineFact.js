import { PetError, readLogEvent, } from '@tidepet/core';
const FIELD_TYPES = ['number', 'flag', 'hash'];
export function invalidFact(check) {
    return new PetError({
        code: 'invalid-fact',
        message: 'This fact cannot be recorded.',
        check,
        remedy: 'Match it to its `defineFact`; see the plugins page of the manual.',
    });
}
export function fitsField(field, value) {
    if (field === 'number')
        return Number.isFinite(value);
    if (field === 'flag')
        return typeof value === 'boolean';
    return typeof value === 'string' && (field === 'hash' || field.includes(value));
}
/** The log's own reader decides which kinds, names and words it can hold. */
function checkDefinition(kind, fields) {
    const checkData = (data) => readLogEvent({ type: 'fact', kind, atMs: 0, data });
    try {
        checkData(Object.fromEntries(Object.keys(fields).map((name) => [name, 0])));
        for (const [name, field] of Object.entries(fields)) {
            if (Array.isArray(field))
                field.forEach((word) => checkData({ [name]: word }));
        }
    }
    catch (error) {
        throw invalidFact(`In its definition, ${error.check}`);
    }
    for (const [name, field] of Object.entries(fields)) {
        if (Array.isArray(field) || FIELD_TYPES.includes(field))
            continue;
        throw invalidFact(`${kind} must declare ${name} as 'number', 'flag', 'hash' or a list of words.`);
    }
}
/** Declares a kind of fact. No field can hold free text, so a fact cannot carry a prompt. */
export function defineFact(kind, fields, optional) {
    const optionalFields = optional ?? {};
    checkDefinition(kind, { ...fields, ...optionalFields });
    const declared = Object.entries({ ...fields, ...optionalFields });
    return {
        kind,
        fields,
        optionalFields,
        is(event) {
            if (event.type !== 'fact' || event.kind !== kind)
                return false;
            return declared.every(([name, field]) => {
                const value = event.data[name];
                return value === undefined ? name in optionalFields : fitsField(field, value);
            });
        },
    };
}
