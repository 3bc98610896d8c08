import { isRecord } from '@tidepet/core';
import { fieldsOf, idOf, itemsOf, textOf, type Fields } from '../kit/values.js';

const MAX_DEPTH = 64;

function valueOf(value: unknown, depth: number): unknown {
  if (!isRecord(value)) return value;
  if (depth === MAX_DEPTH) return undefined;
  const list = value.arrayValue ?? value.array_value;
  if (isRecord(list)) return itemsOf(list.values).map((item) => valueOf(item, depth + 1));
  const pairs = value.kvlistValue ?? value.kvlist_value;
  if (isRecord(pairs)) return attributesOf(pairs.values, depth + 1);
  const camel = value.stringValue ?? value.boolValue ?? value.intValue ?? value.doubleValue;
  return camel ?? value.string_value ?? value.bool_value ?? value.int_value ?? value.double_value;
}

/** OTLP's list of keys and typed values, as a plain object. Some tools save it as one already. */
export function attributesOf(list: unknown, depth = 0): Fields {
  if (isRecord(list)) return list;
  const pairs = itemsOf(list).map(fieldsOf);
  return Object.fromEntries(
    pairs.map(({ key, value }) => [textOf(key), valueOf(value, depth)]),
  ) as Fields;
}

export function firstIdOf(attributes: Fields, keys: readonly string[]): string | undefined {
  return keys.map((key) => idOf(attributes[key])).find(Boolean);
}

/** Agents send a flag as a boolean or as its word. */
export function isFalse(value: unknown): boolean {
  return value === false || value === 'false';
}
