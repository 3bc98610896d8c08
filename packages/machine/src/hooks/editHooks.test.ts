import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { editHooks, installedHooks } from './editHooks.js';

const COMMAND = '/bin/node /lib/tidepet.cjs hook --agent claude';
const EVENTS = ['PreToolUse', 'Stop'];
const OURS = { type: 'command', command: COMMAND };
const THEIRS = { type: 'command', command: 'lint // "hook"' };

const install = (text) => editHooks(text, { events: EVENTS }, COMMAND).text;
const uninstall = (text) => editHooks(text, { events: [] }, '').text;

test('uninstall undoes install, to the byte', () => {
  const groups = fc.array(fc.constant({ hooks: [THEIRS] }), { minLength: 1, maxLength: 2 });
  const hooks = fc.dictionary(fc.constantFrom(...EVENTS, 'Other'), groups, { minKeys: 1 });
  const settings = fc.record({ a: fc.jsonValue(), hooks, z: fc.string() }, { requiredKeys: [] });
  const layout = [fc.constantFrom('', '  ', '\t'), fc.constantFrom('\n', '\r\n')];
  const property = fc.property(settings, ...layout, (value, indent, newline) => {
    const original = JSON.stringify(value, undefined, indent).replaceAll('\n', newline);
    const installed = install(original);
    expect(Object.keys(JSON.parse(installed).hooks)).toEqual(expect.arrayContaining(EVENTS));
    expect(installedHooks(installed)).toHaveLength(EVENTS.length);
    expect(install(installed)).toBe(installed);
    expect(uninstall(installed)).toBe(original);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('uninstall takes ours from anywhere among the entries of others', () => {
  const shared = { matcher: '*', hooks: [OURS, THEIRS, OURS] };
  const hooks = { First: [{ hooks: [OURS] }], Stop: [{ hooks: [OURS] }, shared], Empty: [] };
  expect(JSON.parse(uninstall(JSON.stringify({ hooks }, undefined, 2)))).toEqual({
    hooks: { Stop: [{ matcher: '*', hooks: [THEIRS] }], Empty: [] },
  });
});

test.each([
  '{\n  // first\n  "model": "large" // last\n}\n',
  '{\n  // only a comment\n}\n',
  '{ /* a */ "hooks": { "Stop": [ // b\n { "hooks": [] } /* c */ ] } }',
])('comments outlast both: %j', (original) => {
  const withoutSpace = (text) => text.replace(/\s/g, '');
  expect(withoutSpace(uninstall(install(original)))).toBe(withoutSpace(original));
});

test.each([
  '{\n  "hooks": {\n    // "Stop": [{ "hooks": [{ "command": "say done" }] }],\n  }\n}\n',
  '{\n  "hooks": {\n    "Stop": [\n      // { "hooks": [{ "command": "say done" }] }\n    ]\n  }\n}\n',
  '{\r\n  "hooks": {\r\n    /* "Stop": [] */\r\n  }\r\n}\r\n',
  '{\n  // "hooks": {\n}\n',
])('a hook that is commented out outlasts both, to the byte: %j', (original) => {
  expect(uninstall(install(original))).toBe(original);
});

test('a comment that was put beside our entry outlasts uninstall', () => {
  const edited = install('{}').replace(/"hooks": \[/, '$& // { "command": "mine" },');
  expect(uninstall(edited)).toContain('// { "command": "mine" },');
  expect(installedHooks(uninstall(edited))).toEqual([]);
});
