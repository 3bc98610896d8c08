import { readFileSync } from 'node:fs';
import { MAX_LABEL_UNITS } from '@tidepet/core';

export type Labels = Readonly<Record<string, string>>;

type FoundLabels = Readonly<Record<string, string | undefined>>;

interface GitHubEvent {
  readonly pull_request?: { readonly number?: number };
  readonly issue?: { readonly number?: number; readonly pull_request?: unknown };
}

/** A comment on a pull request runs on the default branch, so only its event has the number. */
function gitHubPullRequest({
  GITHUB_REF,
  GITHUB_EVENT_PATH,
}: NodeJS.ProcessEnv): string | undefined {
  const inRef = /^refs\/pull\/(\d+)\//.exec(GITHUB_REF ?? '')?.[1];
  if (inRef !== undefined || !GITHUB_EVENT_PATH) return inRef;
  try {
    const event = JSON.parse(readFileSync(GITHUB_EVENT_PATH, 'utf8')) as GitHubEvent;
    const number = event.issue?.pull_request ? event.issue.number : event.pull_request?.number;
    return Number.isInteger(number) ? String(number) : undefined;
  } catch {
    // A container may have the variable without the file, and a label is not worth a failure.
    return undefined;
  }
}

function gitHubLabels(env: NodeJS.ProcessEnv): FoundLabels {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId } = env;
  const isTag = env.GITHUB_REF_TYPE === 'tag';
  return {
    job: [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(' / '),
    jobUrl: server && repository && runId && `${server}/${repository}/actions/runs/${runId}`,
    commit: env.GITHUB_SHA,
    // For a pull request, the ref is that of its merge, such as `12/merge`.
    branch: env.GITHUB_HEAD_REF || (isTag ? undefined : env.GITHUB_REF_NAME),
    pullRequest: gitHubPullRequest(env),
  };
}

function gitLabLabels(env: NodeJS.ProcessEnv): FoundLabels {
  const refName = env.CI_COMMIT_TAG ? undefined : env.CI_COMMIT_REF_NAME;
  return {
    job: env.CI_JOB_NAME,
    jobUrl: env.CI_JOB_URL,
    commit: env.CI_COMMIT_SHA,
    branch: env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME || env.CI_COMMIT_BRANCH || refName,
    pullRequest: env.CI_MERGE_REQUEST_IID,
  };
}

/** The CI job's own labels, under the given ones. An empty value removes a label. */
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
