import { expect, test } from '@jest/globals';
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
