import { MAX_LABEL_UNITS } from '@tidepet/core';
function gitHubLabels(env) {
    const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId } = env;
    const job = [env.GITHUB_WORKFLOW, env.GITHUB_JOB].filter(Boolean).join(' / ');
    const hasLink = server && repository && runId;
    return {
        ...(job && { job }),
        ...(hasLink && { jobUrl: `${server}/${repository}/actions/runs/${runId}` }),
    };
}
function gitLabLabels({ CI_JOB_NAME: job, CI_JOB_URL: jobUrl }) {
    return { ...(job && { job }), ...(jobUrl && { jobUrl }) };
}
/** The CI job's name and link, under the given labels. An empty value removes a label. */
export function liveLabels(given = {}, env = process.env) {
    const entries = Object.entries({ ...gitHubLabels(env), ...gitLabLabels(env), ...given });
    return Object.fromEntries(entries
        .filter(([, value]) => value !== '')
        .map(([key, value]) => [key, value.slice(0, MAX_LABEL_UNITS)]));
}
