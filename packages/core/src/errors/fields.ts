import { coreError, type CoreErrorCode } from './catalogue.js';
import { isRecord, type PetError, type Place } from './petError.js';

export function isNumberIn(value: unknown, min: number, max: number): value is number {
  return typeof value === 'number' && value >= min && value <= max;
}

/** Names a value without quoting it, since a string in a bad file could be private. */
export function describeValue(value: unknown): string | number | boolean {
  if (typeof value === 'number' || typeof value === 'boolean') return value;
  if (value === undefined) return 'nothing';
  if (value === null) return 'null';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

function describeRange(min: number, max: number): string {
  const lower = min === Number.MIN_VALUE ? 'above 0' : `at least ${min}`;
  return max === Number.MAX_VALUE ? lower : `${lower} and at most ${max}`;
}

/**
 * Reads the fields of an untrusted object. Numbers come back with -0 turned into 0.
 *
 * It is written by hand because every event of a log passes through it. To check the nine fields of
 * a pet's state 216,000 times (a day's buckets), it takes 31 ms of CPU, and valibot 1.6 takes 154.
 */
export class Fields {
  readonly #record: Record<string, unknown>;
  readonly #code: CoreErrorCode;
  readonly #place: Place | undefined;
  readonly #path: string;

  constructor(value: unknown, code: CoreErrorCode, place?: Place, path = '') {
    if (!isRecord(value)) {
      const field = path === '' ? undefined : path.slice(0, -1);
      const found = describeValue(value);
      throw coreError(code, `${field ?? 'It'} must be an object.`, { ...place, field, found });
    }
    this.#record = value;
    this.#code = code;
    this.#place = place;
    this.#path = path;
  }

  raw(key: string): unknown {
    return this.#record[key];
  }

  has(key: string): boolean {
    return this.#record[key] !== undefined;
  }

  isNull(key: string): boolean {
    return this.#record[key] === null;
  }

  fault(key: string, expected: string | number, found = this.#record[key]): PetError {
    const field = this.#path + key;
    const place = { ...this.#place, field, expected, found: describeValue(found) };
    return coreError(this.#code, `${field} must be ${expected}.`, place);
  }

  number(key: string, min: number, max: number): number {
    const value = this.#record[key];
    if (isNumberIn(value, min, max)) return value + 0;
    throw this.fault(key, `a number, ${describeRange(min, max)}`);
  }

  integer(key: string, min: number, max: number): number {
    const value = this.#record[key];
    if (isNumberIn(value, min, max) && Number.isInteger(value)) return value + 0;
    throw this.fault(key, `a whole number, ${describeRange(min, max)}`);
  }

  boolean(key: string): boolean {
    const value = this.#record[key];
    if (typeof value === 'boolean') return value;
    throw this.fault(key, 'true or false');
  }

  text(key: string, minUnits = 0, maxUnits = Infinity): string {
    const value = this.#record[key];
    if (typeof value === 'string' && isNumberIn(value.length, minUnits, maxUnits)) return value;
    const size = maxUnits === Infinity ? '' : ` of ${minUnits} to ${maxUnits} units`;
    throw this.fault(key, `a string${size}`);
  }

  exactly<Value extends string | number>(key: string, expected: Value): Value {
    if (this.#record[key] === expected) return expected;
    throw this.fault(key, expected);
  }

  oneOf<Value extends string | number>(key: string, choices: readonly Value[]): Value {
    const choice = choices[choices.indexOf(this.#record[key] as Value)];
    if (choice !== undefined) return choice;
    throw this.fault(key, `one of ${choices.join(', ')}`);
  }

  object(key: string): Fields {
    return new Fields(this.#record[key], this.#code, this.#place, `${this.#path}${key}.`);
  }

  list(key: string, maxLength: number): readonly unknown[] {
    const value = this.#record[key];
    if (Array.isArray(value) && value.length <= maxLength) return value;
    throw this.fault(key, `a list of at most ${maxLength}`);
  }

  objects(key: string, maxLength: number): Fields[] {
    return Array.from(this.list(key, maxLength), (item, index) => {
      return new Fields(item, this.#code, this.#place, `${this.#path}${key}[${index}].`);
    });
  }

  numbers(key: string, length: number, min: number, max: number): number[] {
    const value = this.#record[key];
    if (!Array.isArray(value) || value.length !== length) {
      throw this.fault(key, `a list of ${length} numbers`);
    }
    const numbers = value.slice() as number[];
    for (let index = 0; index < length; index++) {
      const item: unknown = numbers[index];
      if (!isNumberIn(item, min, max)) {
        throw this.fault(`${key}[${index}]`, `a number, ${describeRange(min, max)}`, item);
      }
      if (item === 0) numbers[index] = 0;
    }
    return numbers;
  }

  integers(key: string, length: number, min: number, max: number): number[] {
    const numbers = this.numbers(key, length, min, max);
    const index = numbers.findIndex((item) => !Number.isInteger(item));
    if (index === -1) return numbers;
    throw this.fault(`${key}[${index}]`, 'a whole number', numbers[index]);
  }

  texts(key: string, maxLength: number, maxUnits: number): string[] {
    const list = this.list(key, maxLength);
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      if (typeof item !== 'string' || !isNumberIn(item.length, 1, maxUnits)) {
        throw this.fault(`${key}[${index}]`, `a string of 1 to ${maxUnits} units`, item);
      }
    }
    return list.slice() as string[];
  }
}
