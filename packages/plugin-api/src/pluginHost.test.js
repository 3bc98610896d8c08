import { expect, test } from '@jest/globals';
import { jsonCodec } from '@tidepet/codec-json';
import { describeError } from '@tidepet/core';
import { PluginHost } from '@tidepet/runtime';
const good = { name: 'good', apiVersion: 1, codecs: [jsonCodec] };
function faultOf(work) {
    try {
        work();
        return 'no fault';
    }
    catch (error) {
        return describeError(error);
    }
}
test.each([good, { default: good }, { plugin: good }, { default: { default: good } }])('it finds the parts of a plugin, or of a module that exports one (%#)', (module) => expect(new PluginHost([module]).find('codecs', 'json')).toBe(jsonCodec));
test.each([
    [{ ...good, name: 'odd', apiVersion: 2 }, /odd.*plugin-version.*apiVersion 2/s],
    [{ ...good, name: 'odd' }, /odd.*codec json is already offered by the plugin good/s],
    [{ ...good, codecs: [] }, /plugin name good is already/],
    [
        { name: 'odd', apiVersion: 1, codecs: [{ name: 'x', encode() { } }] },
        /odd.*codecs\[0\].*decode/s,
    ],
    [{ name: 'odd', apiVersion: 1, skins: [{ name: 'x', body: 3 }] }, /odd.*skins\[0\]/s],
    [{ name: 'odd', apiVersion: 1, codec: jsonCodec }, /odd.*offers none/s],
    [undefined, /object with a name/],
])('a bad plugin is named, with its fault (%#)', (plugin, expected) => {
    expect(faultOf(() => new PluginHost([good, plugin]))).toMatch(expected);
});
test('an unknown part lists the known ones', () => {
    expect(faultOf(() => new PluginHost([good]).find('codecs', 'cbor'))).toMatch(/"cbor".*json/s);
});
