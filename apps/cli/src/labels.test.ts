import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';
import { liveLabels } from './labels.js';

test.each([
  ['a push', { GITHUB_SHA: 'abc', GITHUB_HEAD_REF: '', GITHUB_REF_NAME: 'main' }, 'main'],
  ['a pull request', { GITHUB_SHA: 'abc', GITHUB_HEAD_REF: 'a', GITHUB_REF_NAME: '1/merge' }, 'a'],
  ['a tag', { GITHUB_SHA: 'abc', GITHUB_REF_TYPE: 'tag', GITHUB_REF_NAME: 'v1' }, undefined],
  ['a GitLab pipeline', { CI_COMMIT_SHA: 'abc', CI_COMMIT_REF_NAME: 'main' }, 'main'],
  [
    'a GitLab tag',
    { CI_COMMIT_SHA: 'abc', CI_COMMIT_TAG: 'v', CI_COMMIT_REF_NAME: 'v' },
    undefined,
  ],
])('%s is labelled with its commit and any branch', (_, env, branch) => {
  expect(liveLabels({}, env)).toEqual({ commit: 'abc', branch });
});

test.each([
  ['its ref', { GITHUB_REF: 'refs/pull/12/merge' }, {}, '12'],
  ['pull_request_target', { GITHUB_REF: 'refs/heads/main' }, { pull_request: { number: 7 } }, '7'],
  ['a comment on it', {}, { issue: { number: 8, pull_request: {} } }, '8'],
  ['a comment on an issue', {}, { issue: { number: 8 } }, undefined],
  ['GitLab', { CI_MERGE_REQUEST_IID: '3' }, null, '3'],
])("a pull request's number, from %s", (_, env, event, number) => {
  const GITHUB_EVENT_PATH = join(temporaryDirectory(), 'event.json');
  writeFileSync(GITHUB_EVENT_PATH, JSON.stringify(event));
  expect(liveLabels({}, { ...env, GITHUB_EVENT_PATH }).pullRequest).toBe(number);
});
