import { isRecord, PetError } from '@tidepet/core';
import { inputError } from '../errors.js';
import { fieldsOf } from '../shared/values.js';
import { attributesOf } from './attributes.js';
import { logOf, spanOf } from './items.js';
/** The names of a signal's three nested lists: OTLP's own first, then those of other tools. */
const LAYOUTS = [
    {
        resources: ['resourceSpans', 'resource_spans', 'batches'],
        scopes: ['scopeSpans', 'scope_spans', 'instrumentationLibrarySpans'],
        items: ['spans'],
        read: spanOf,
    },
    {
        resources: ['resourceLogs', 'resource_logs'],
        scopes: ['scopeLogs', 'scope_logs'],
        items: ['logRecords', 'log_records'],
        read: logOf,
    },
];
const METRICS_NAMES = ['resourceMetrics', 'resource_metrics'];
/** A request that has been read. It is a record too, so that a request's parts are read only once. */
export class OtlpBatch {
    items;
    constructor(items) {
        this.items = items;
    }
}
function listAt(parent, names) {
    const list = names.map((name) => parent[name]).find((value) => value != null) ?? [];
    if (Array.isArray(list))
        return list;
    throw inputError('invalid-otlp', `${names[0]} must be a list of objects.`);
}
function objectsAt(parent, names) {
    const list = listAt(parent, names);
    if (list.every(isRecord))
        return list;
    throw inputError('invalid-otlp', `${names[0]} must be a list of objects.`);
}
function hasList(record, names) {
    return names.some((name) => Array.isArray(fieldsOf(record)[name]));
}
export function holdsItems(record) {
    return record instanceof OtlpBatch || LAYOUTS.some(({ resources }) => hasList(record, resources));
}
export function holdsMetrics(record) {
    return hasList(record, METRICS_NAMES);
}
/** A request's spans and log records. An invalid one throws, unless `onInvalid` takes its error. */
export function itemsIn(request, onInvalid) {
    if (request instanceof OtlpBatch)
        return request.items;
    return LAYOUTS.flatMap(({ resources, scopes, items, read }) => objectsAt(fieldsOf(request), resources).flatMap((group) => {
        const resource = attributesOf(fieldsOf(group.resource).attributes);
        const given = objectsAt(group, scopes).flatMap((scope) => listAt(scope, items));
        return given.flatMap((fields) => {
            try {
                return [read(fields, resource)];
            }
            catch (error) {
                if (onInvalid === undefined || !(error instanceof PetError))
                    throw error;
                onInvalid(error);
                return [];
            }
        });
    }));
}
