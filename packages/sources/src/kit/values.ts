import { fieldsOf, type Fields } from '@tidepet/intake';

export { fieldsOf, parseJson, type Fields } from '@tidepet/intake';

const NO_ITEMS: readonly unknown[] = Object.freeze([]);
const ISO_TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?: ?(?:Z|[+-]\d\d:?\d\d))?$/i;
const ZONE = /(?:Z|[+-]\d\d:?\d\d)$/i;
/** As milliseconds this is 1973, and as seconds it is the year 5138. */
const LEAST_EPOCH_MS = 1e11;

export function itemsOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : NO_ITEMS;
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function idOf(value: unknown): string | undefined {
  return typeof value === 'number' ? String(value) : textOf(value);
}

/** An ISO time, or seconds or milliseconds since 1970. With no zone it is UTC, on any machine. */
export function epochMsOf(value: unknown): number | undefined {
  if (typeof value === 'number' && value > 0) return value < LEAST_EPOCH_MS ? value * 1000 : value;
  if (typeof value !== 'string' || !ISO_TIME.test(value)) return undefined;
  const hasZone = value.endsWith('Z') || ZONE.test(value);
  const epochMs = Date.parse(hasZone ? value : `${value}Z`);
  return epochMs > 0 ? epochMs : undefined;
}

/** A message's text: a string, or its first block that has text. */
export function firstTextOf(content: unknown): string {
  if (typeof content === 'string') return content;
  for (const block of itemsOf(content)) {
    const text = textOf(fieldsOf(block).text);
    if (text !== undefined) return text;
  }
  return '';
}

export function setOf(words: string): ReadonlySet<unknown> {
  return new Set(words.trim().split(/\s+/));
}

/** Whether two parsed values are equal, whatever the order of their keys. */
export function isSameJson(left: unknown, right: unknown): boolean {
  if (typeof left !== 'object' || typeof right !== 'object') return left === right;
  if (left === null || right === null) return left === right;
  const entries = Object.entries(left);
  if (entries.length !== Object.keys(right).length) return false;
  return entries.every(([key, value]) => isSameJson(value, (right as Fields)[key]));
}
