import { MAX_LABEL_UNITS } from '@tidepet/core';

export type Labels = Readonly<Record<string, string>>;

type FoundLabels = Readonly<Record<string, string | undefined>>;

function gitHubLabels(env: NodeJS.ProcessEnv): FoundLabels {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId } = env;
  const isTag = env.GITHUB_REF_TYPE === 'tag';
  return {
    job: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(' / '),
    jobUrl: server && repository && runId && `${server}/${repository}/actions/runs/${runId}`,
    commit: env.GITHUB_SHA,
    // For a pull request, the ref is that of its merge, such as `12/merge`.
    branch: env.GITHUB_HEAD_REF || (isTag ? undefined : env.GITHUB_REF_NAME),
  };
}

function gitLabLabels(env: NodeJS.ProcessEnv): FoundLabels {
  const refName = env.CI_COMMIT_TAG ? undefined : env.CI_COMMIT_REF_NAME;
  return {
    job: env.CI_JOB_NAME,
    jobUrl: env.CI_JOB_URL,
    commit: env.CI_COMMIT_SHA,
    branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || env.CI_COMMIT_BRANCH || refName,
  };
}

/** The CI job's name, link, commit and branch, under the given labels. An empty value removes a label. */
export function liveLabels(given: Labels = {}, env: NodeJS.ProcessEnv = process.env): Labels {
  const found = [gitHubLabels(env), gitLabLabels(env)]
    .flatMap((labels) => Object.entries(labels))
    .filter((entry): entry is [string, string] => Boolean(entry[1]));
  const entries = Object.entries({ ...Object.fromEntries(found), ...given });
  return Object.fromEntries(
    entries
      .filter(([, value]) => value !== '')
      .map(([key, value]) => [key, value.slice(0, MAX_LABEL_UNITS)]),
  );
}
