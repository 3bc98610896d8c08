import { coreError } from './catalogue.js';
import { isRecord } from './petError.js';
export function isNumberIn(value, min, max) {
    return typeof value === 'number' && value >= min && value <= max;
}
/** Names a value without quoting it, since a string in a bad file could be private. */
export function describeValue(value) {
    if (typeof value === 'number' || typeof value === 'boolean')
        return value;
    if (value === undefined)
        return 'nothing';
    if (value === null)
        return 'null';
    if (Array.isArray(value))
        return `a list of ${value.length}`;
    return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
function describeRange(min, max) {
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
    #record;
    #code;
    #place;
    #path;
    constructor(value, code, place, path = '') {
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
    raw(key) {
        return this.#record[key];
    }
    has(key) {
        return this.#record[key] !== undefined;
    }
    isNull(key) {
        return this.#record[key] === null;
    }
    fault(key, expected, found = this.#record[key]) {
        const field = this.#path + key;
        const place = { ...this.#place, field, expected, found: describeValue(found) };
        return coreError(this.#code, `${field} must be ${expected}.`, place);
    }
    number(key, min, max) {
        const value = this.#record[key];
        if (isNumberIn(value, min, max))
            return value + 0;
        throw this.fault(key, `a number, ${describeRange(min, max)}`);
    }
    integer(key, min, max) {
        const value = this.#record[key];
        if (isNumberIn(value, min, max) && Number.isInteger(value))
            return value + 0;
        throw this.fault(key, `a whole number, ${describeRange(min, max)}`);
    }
    boolean(key) {
        const value = this.#record[key];
        if (typeof value === 'boolean')
            return value;
        throw this.fault(key, 'true or false');
    }
    text(key, minUnits = 0, maxUnits = Infinity) {
        const value = this.#record[key];
        if (typeof value === 'string' && isNumberIn(value.length, minUnits, maxUnits))
            return value;
        const size = maxUnits === Infinity ? '' : ` of ${minUnits} to ${maxUnits} units`;
        throw this.fault(key, `a string${size}`);
    }
    exactly(key, expected) {
        if (this.#record[key] === expected)
            return expected;
        throw this.fault(key, expected);
    }
    oneOf(key, choices) {
        const choice = choices[choices.indexOf(this.#record[key])];
        if (choice !== undefined)
            return choice;
        throw this.fault(key, `one of ${choices.join(', ')}`);
    }
    object(key) {
        return new Fields(this.#record[key], this.#code, this.#place, `${this.#path}${key}.`);
    }
    list(key, maxLength) {
        const value = this.#record[key];
        if (Array.isArray(value) && value.length <= maxLength)
            return value;
        throw this.fault(key, `a list of at most ${maxLength}`);
    }
    objects(key, maxLength) {
        return Array.from(this.list(key, maxLength), (item, index) => {
            return new Fields(item, this.#code, this.#place, `${this.#path}${key}[${index}].`);
        });
    }
    numbers(key, length, min, max) {
        const value = this.#record[key];
        if (!Array.isArray(value) || value.length !== length) {
            throw this.fault(key, `a list of ${length} numbers`);
        }
        const numbers = value.slice();
        for (let index = 0; index < length; index++) {
            const item = numbers[index];
            if (!isNumberIn(item, min, max)) {
                throw this.fault(`${key}[${index}]`, `a number, ${describeRange(min, max)}`, item);
            }
            if (item === 0)
                numbers[index] = 0;
        }
        return numbers;
    }
    integers(key, length, min, max) {
        const numbers = this.numbers(key, length, min, max);
        const index = numbers.findIndex((item) => !Number.isInteger(item));
        if (index === -1)
            return numbers;
        throw this.fault(`${key}[${index}]`, 'a whole number', numbers[index]);
    }
    texts(key, maxLength, maxUnits) {
        const list = this.list(key, maxLength);
        for (let index = 0; index < list.length; index++) {
            const item = list[index];
            if (typeof item !== 'string' || !isNumberIn(item.length, 1, maxUnits)) {
                throw this.fault(`${key}[${index}]`, `a string of 1 to ${maxUnits} units`, item);
            }
        }
        return list.slice();
    }
}
