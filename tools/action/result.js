import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setOutputs } from './setOutputs.js';

const FINISH_WAIT_MS = 30_000;
const POLL_MS = 250;

const { TIDEPET_OUT, TIDEPET_WRAPPED_LOG, GITHUB_STEP_SUMMARY } = process.env;
const log = join(TIDEPET_OUT, 'run');
const report = join(TIDEPET_OUT, 'report.html');

function tidepet(...args) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync('tidepet', args, { encoding: 'utf8', stdio, maxBuffer: Infinity });
}

function summaryOf(address) {
  return JSON.parse(tidepet('info', address, '--json'));
}

/** claude-code-action does not wait for its agent to exit, so the log may still be open. */
async function takeWrappedLog(first) {
  let last = first;
  for (let attempt = 2; existsSync(`${first}-${attempt}`); attempt++) last = `${first}-${attempt}`;
  const deadlineMs = Date.now() + FINISH_WAIT_MS;
  while (summaryOf(last).outcome === 'running' && Date.now() < deadlineMs) await sleep(POLL_MS);
  cpSync(last, log, { recursive: true });
}

/** It is `passed` exactly when the `tests` gate passes. */
function testsResult(checks) {
  if (checks === null) return undefined;
  if (checks.test === null) return 'not-run';
  const { last, editsSince } = checks.test;
  return last === 'passed' && editsSince > 0 ? 'stale' : last;
}

function publish() {
  const markdownFile = join(TIDEPET_OUT, 'report.md');
  tidepet('report', log, '--out', markdownFile);
  const markdown = readFileSync(markdownFile, 'utf8');
  rmSync(markdownFile);
  // Only a run that `tidepet run` saw to its end has its report and its step summary already.
  if (!existsSync(report)) {
    tidepet('report', log, '--out', report);
    appendFileSync(GITHUB_STEP_SUMMARY, markdown);
  }
  const { outcome, outcomeReason, apiError, checks, usage, turns } = summaryOf(log);
  setOutputs({
    outcome,
    'outcome-reason': outcomeReason,
    'api-error': apiError,
    tests: testsResult(checks),
    tokens: usage?.totalTokens,
    turns,
    'cost-usd': usage?.costUsd,
    markdown: markdown.split('<details>')[0].trim(),
    log,
    report,
  });
}

if (TIDEPET_WRAPPED_LOG && existsSync(TIDEPET_WRAPPED_LOG))
  await takeWrappedLog(TIDEPET_WRAPPED_LOG);
if (existsSync(log)) publish();
else setOutputs({ outcome: 'unknown' });
