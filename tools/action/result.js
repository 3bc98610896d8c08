import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setOutputs } from './setOutputs.js';

const log = join(process.env.TIDEPET_OUT, 'run');
const report = join(process.env.TIDEPET_OUT, 'report.html');

function tidepet(...args) {
  const stdio = ['ignore', 'pipe', 'inherit'];
  return execFileSync('tidepet', args, { encoding: 'utf8', stdio, maxBuffer: Infinity });
}

if (existsSync(log)) {
  // An imported run has no report yet, and neither has one whose recorder was killed.
  if (!existsSync(report)) {
    const markdown = join(process.env.TIDEPET_OUT, 'report.md');
    tidepet('report', log, '--out', report);
    tidepet('report', log, '--out', markdown);
    appendFileSync(process.env.GITHUB_STEP_SUMMARY, readFileSync(markdown));
  }
  const { outcome, outcomeReason, usage } = JSON.parse(tidepet('info', log, '--json'));
  setOutputs({ outcome, 'outcome-reason': outcomeReason, 'cost-usd': usage?.costUsd, log, report });
} else {
  setOutputs({ outcome: 'unknown' });
}
