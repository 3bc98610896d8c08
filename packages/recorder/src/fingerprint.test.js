import { expect, test } from '@jest/globals';
import { fingerprint } from './fingerprint.js';
test('long edits that differ only in the middle are told apart', () => {
    const edit = (middle) => ({ text: 'a'.repeat(5000) + middle + 'z'.repeat(5000) });
    expect(fingerprint(edit('1'))).not.toBe(fingerprint(edit('2')));
    expect(fingerprint(edit('1'))).toBe(fingerprint(edit('1')));
});
test('values that differ only deep inside are told apart, whatever the order of their keys', () => {
    const nested = (leaf) => JSON.parse(`${'['.repeat(40)}${leaf}${']'.repeat(40)}`);
    expect(fingerprint(nested(1))).not.toBe(fingerprint(nested(2)));
    expect(fingerprint({ a: 1, b: 2 })).toBe(fingerprint({ b: 2, a: 1 }));
});
