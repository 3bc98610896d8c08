import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { manualPages, ROOT } from '@tidepet/test-support';
import { describeApi } from './describeApi.js';
import { exportedValues, PROJECT, SUBPATHS } from './project.js';

// A change to a name that a released manual shows needs an upgrade step in CHANGELOG.md.
test('the public API is the one in the snapshot', () => {
  expect(describeApi(join(PROJECT, 'node_modules/tidepet'))).toMatchSnapshot();
});

test('the front door holds every entry', () => {
  expect(SUBPATHS.filter(({ types }) => !types.includes('/front-door/'))).toEqual([]);
});

test('the manual shows every exported value, on a page that names its entry', async () => {
  const pages = manualPages()
    .filter((page) => page.startsWith('docs/'))
    .map((page) => readFileSync(join(ROOT, page), 'utf8'))
    .map((text) => text.match(/```.*?```|`[^`]+`/gs)?.join(' ') ?? '')
    .map((code) => new Set([...(code.match(/\w+/g) ?? []), ...(code.match(/[\w/-]+/g) ?? [])]));
  const isShown = ([entry, name]) => pages.some((words) => words.has(entry) && words.has(name));
  const values = await exportedValues();
  expect(values).toContainEqual(['tidepet/log', 'openLog']);
  expect(values.filter((value) => !isShown(value))).toEqual([]);
});
