import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { readConfig } from './readConfig.js';

function fileHolding(value) {
  const file = join(temporaryDirectory(), 'config.json');
  writeFileSync(file, JSON.stringify(value));
  return file;
}

test('every setting may be left out', async () => {
  const file = fileHolding({ $schema: 'any', codec: 'json' });
  expect(await readConfig(file)).toMatchObject({
    plugins: [],
    settings: { codec: 'json' },
    directory: dirname(file),
  });
});

test.each([
  [[], 'It must hold a JSON object.'],
  [null, 'It must hold a JSON object.'],
  [{ plugin: ['private'] }, '"plugin" is not a setting.'],
  [{ codec: ['private'] }, 'codec and skin must be names.'],
  [{ skin: null }, 'codec and skin must be names.'],
  [
    { plugins: 'private' },
    'plugins must be a list of paths or package names, or of [name, {options}].',
  ],
  [
    { plugins: [['./a.mjs', 'private']] },
    'plugins must be a list of paths or package names, or of [name, {options}].',
  ],
  [{ plugins: [7] }, 'plugins must be a list of paths or package names, or of [name, {options}].'],
])('%j is refused, and no value is quoted', async (value, check) => {
  await expect(readConfig(fileHolding(value))).rejects.toMatchObject({
    code: 'invalid-config',
    check,
  });
});

test.each([
  ['a value with no quotes', '{\n"notify":\n{ "webhook": private }\n}', 3],
  ['a comma too many', '{\r\n"codec": "private",}', 2],
  ['a comment', '// private\n{}', 1],
])('%s is refused by its line, and is not quoted', async (_, text, line) => {
  const file = join(temporaryDirectory(), 'config.json');
  writeFileSync(file, text);
  const check = `It is not valid JSON at line ${line}.`;
  await expect(readConfig(file)).rejects.toMatchObject({ code: 'invalid-config', check });
});
