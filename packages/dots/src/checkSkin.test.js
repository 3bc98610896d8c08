import { expect, test } from '@jest/globals';
import { checkSkin, createPoser, legendOf, paletteOf, path, sampleFrames, whale } from './index.js';
const SLASH = { name: 'slash', lines: [path(-1, 1, 1, -1)] };
test('the whale is the same after a trip through JSON', () => {
    const copy = checkSkin(JSON.parse(JSON.stringify(whale)));
    const [sent, original] = [copy, whale].map((skin) => createPoser(skin).pose(sampleFrames('pod')));
    expect(sent).toEqual(original);
});
test('a skin replaces only the forms and colours that it names', () => {
    const palette = { dark: { fill: '#102030' } };
    const skin = checkSkin({ ...whale, forms: { tool: SLASH }, palette });
    expect(legendOf(skin).map(({ form }) => form)).toEqual(legendOf(whale).map(({ channel, form }) => (channel === 'tool' ? 'slash' : form)));
    expect(paletteOf(skin, 'dark')).toEqual({ ...paletteOf(whale, 'dark'), fill: '#102030' });
    expect(paletteOf(skin, 'light')).toEqual(paletteOf(whale, 'light'));
});
test.each([
    ['name', { name: '' }],
    ['body', { body: whale.body.slice(0, 11) }],
    ['body', { body: new Array(10001).fill([0, 0]) }],
    ['body', { body: new Array(20).fill([1, 1]) }],
    ['body[3]', { body: whale.body.with(3, [0, NaN]) }],
    ['lineCount', { lineCount: whale.body.length }],
    ['heading', { heading: 'left' }],
    ['eye', { eye: [5, 2] }],
    ['fin', { fin: [0, 1e6] }],
    ['young', { young: [] }],
    ['each key of forms', { forms: { shell: SLASH } }],
    ['forms.tool.lines[0][1]', { forms: { tool: { ...SLASH, lines: [path(0, 0, 2, 0)] } } }],
    ['forms.tool.motion', { forms: { tool: { ...SLASH, motion: 'jump' } } }],
    ['palette.dark.fill', { palette: { dark: { fill: 'red' } } }],
])('a fault in %s is named', (field, changes) => {
    expect(() => checkSkin({ ...whale, ...changes })).toThrow(`Invalid skin: ${field} must`);
});
