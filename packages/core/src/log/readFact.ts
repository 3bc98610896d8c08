import type { Fields } from '../errors/fields.js';
import type { FactValue } from './events.js';

const MAX_FIELDS = 32;
const KIND = /^[A-Za-z][\w.-]{0,63}$/;
const FIELD_NAME = /^[A-Za-z]\w{0,63}$/;
const WORD = /^[^\p{Cc}\p{Cf}\p{Cs}]{0,64}$/u;

export function readFactKind(fact: Fields): string {
  const kind = fact.text('kind');
  if (KIND.test(kind)) return kind;
  throw fact.fault(
    'kind',
    'a letter, then at most 63 letters, digits, dots, hyphens or underscores',
  );
}

function readValue(data: Fields, name: string): FactValue {
  const value = data.raw(name);
  if (typeof value === 'boolean') return value;
  // Adding zero turns -0 into 0, which every codec can keep.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (typeof value === 'string' && WORD.test(value)) return value;
  throw data.fault(name, 'a finite number, true, false, or at most 64 printable characters');
}

/** The fields come back sorted by name, so that every codec gives the same event. */
export function readFactData(fact: Fields): Record<string, FactValue> {
  const data = fact.object('data');
  const names = Object.keys(fact.raw('data') as object).sort();
  if (names.length > MAX_FIELDS || !names.every((name) => FIELD_NAME.test(name))) {
    throw fact.fault(
      'data',
      `at most ${MAX_FIELDS} fields, named by letters, digits and underscores`,
    );
  }
  const values: Record<string, FactValue> = {};
  for (const name of names) values[name] = readValue(data, name);
  return values;
}
