import { expect, test } from '@jest/globals';
import { formatLink, parseLink } from './link.js';
test('a link names its pet and its tick exactly', () => {
    for (let tick = 0; tick < 300; tick++) {
        const link = { petId: 'pets/a&b #1', tick };
        expect(parseLink(formatLink(link))).toEqual(link);
    }
});
test.each(['', 'soon', '-1', '1e30'])('the time %j is left out', (time) => {
    expect(parseLink(`#pet=demo&t=${time}`)).toEqual({ petId: 'demo', tick: undefined });
});
