import { isRecord, PetError } from '@tidepet/core';
import { inputError } from '../errors.js';
import { fieldsOf, type Fields } from '../shared/values.js';
import { attributesOf } from './attributes.js';
import { logOf, spanOf, type OtlpItem } from './items.js';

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
  readonly items: readonly OtlpItem[];

  constructor(items: readonly OtlpItem[]) {
    this.items = items;
  }
}

function listAt(parent: Fields, names: readonly string[]): unknown[] {
  const list =
    names.map((name) => parent[name]).find((value) => value !== undefined && value !== null) ?? [];
  if (Array.isArray(list)) return list;
  throw inputError('invalid-otlp', `${names[0]} must be a list of objects.`);
}

function objectsAt(parent: Fields, names: readonly string[]): Fields[] {
  const list = listAt(parent, names);
  if (list.every(isRecord)) return list;
  throw inputError('invalid-otlp', `${names[0]} must be a list of objects.`);
}

function hasList(record: unknown, names: readonly string[]): boolean {
  return names.some((name) => Array.isArray(fieldsOf(record)[name]));
}

export function isRequest(record: unknown): boolean {
  if (record instanceof OtlpBatch || hasList(record, METRICS_NAMES)) return true;
  return LAYOUTS.some(({ resources }) => hasList(record, resources));
}

/** A request's spans and log records. An invalid one throws, unless `onInvalid` takes its error. */
export function itemsIn(
  request: unknown,
  onInvalid?: (error: PetError) => void,
): readonly OtlpItem[] {
  if (request instanceof OtlpBatch) return request.items;
  return LAYOUTS.flatMap(({ resources, scopes, items, read }) =>
    objectsAt(fieldsOf(request), resources).flatMap((group) => {
      const resource = attributesOf(fieldsOf(group.resource).attributes);
      const given = objectsAt(group, scopes).flatMap((scope) => listAt(scope, items));
      return given.flatMap((fields): OtlpItem[] => {
        try {
          return [read(fields, resource)];
        } catch (error) {
          if (onInvalid === undefined || !(error instanceof PetError)) throw error;
          onInvalid(error);
          return [];
        }
      });
    }),
  );
}
