import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  describeNeeding,
  eventually,
  manualPages,
  ROOT,
  temporaryDirectory,
} from '@tidepet/test-support';
import { readAction, runAction, skipActionInstall } from '@tidepet/test-support/action';
import { parse, stringify } from 'yaml';

const LINES = readFileSync(join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl'), 'utf8');
const RECORDS = LINES.trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const USED = {
  inputTokens: 10,
  outputTokens: 5,
  cacheReadInputTokens: 0,
  cacheCreationInputTokens: 0,
};
Object.assign(RECORDS.at(-1), {
  total_cost_usd: 0.25,
  modelUsage: { 'claude-sonnet-4-5': { ...USED, costUSD: 0.25 } },
});

function newJob() {
  const [workspace, temporary] = [temporaryDirectory(), temporaryDirectory()];
  writeFileSync(
    join(workspace, 'lines'),
    RECORDS.map((record) => `${JSON.stringify(record)}\n`).join(''),
  );
  skipActionInstall(temporary);
  const env = {
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    HOME: temporary,
    RUNNER_TEMP: temporary,
    GITHUB_WORKFLOW: 'Agent',
    GITHUB_JOB: 'fix',
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_RUN_ID: '7',
    GITHUB_REF: 'refs/pull/12/merge',
  };
  return { workspace, env };
}

describe('the action, in an imitation of a runner', () => {
  test('it wraps a command, and gives the outcome, the cost, a summary and an upload', async () => {
    const job = newJob();
    const run = `echo "it's \\"$((1 + 1))\\"" >said\ncat lines`;
    const result = await runAction(
      { run, labels: 'model=a b\n\n  os=linux\n', 'max-cost': '5', 'fail-on': 'outcome,empty' },
      job,
    );
    expect(result).toMatchObject({
      code: 0,
      outputs: {
        outcome: 'succeeded',
        'cost-usd': '0.25',
        tokens: '15',
        turns: '1',
        tests: 'not-run',
        'api-error': '',
      },
    });
    expect(readFileSync(join(job.workspace, 'said'), 'utf8')).toBe(`it's "2"\n`);
    expect(result.summary.match(/Finished.*\$0\.25/g)).toHaveLength(1);
    expect(result.outputs.markdown).toMatch(/^## Finished[^<]*model: a b · os: linux$/);
    expect(result.console).toMatch(/^tidepet: \d+:\d\d Bash failed/m);
    expect(result.console + result.summary).not.toContain('PRIVATE');
    expect(result.uploads).toEqual([
      { name: expect.stringMatching(/^tidepet-fix-1-\w+$/), path: dirname(result.outputs.report) },
    ]);
    expect(readdirSync(result.uploads[0].path).sort()).toEqual(['report.html', 'run']);
  });

  test('a guard fails the step, and the outputs and the upload still come', async () => {
    const inputs = {
      run: 'head -n 3 lines; sleep 600',
      'max-silence': '1s',
      'artifact-name': 'mine',
    };
    expect(await runAction(inputs, newJob())).toMatchObject({
      code: 124,
      outputs: { outcome: 'stopped', 'outcome-reason': 'max-silence', 'cost-usd': '' },
      uploads: [{ name: 'mine' }],
    });
  });

  test.each([
    ['SIGINT', 'node agent.cjs'],
    ['SIGINT', 'echo start\nnode agent.cjs | cat\ntouch next'],
    ['SIGTERM', 'node agent.cjs || true\ntouch next'],
    ['SIGINT', 'timeout 60 node agent.cjs\ntouch next'],
  ])("a cancelled job's %s reaches the agent in %j, and nothing follows", async (signal, run) => {
    const job = newJob();
    const has = (name) => existsSync(join(job.workspace, name));
    const agent = `const { writeFileSync } = require('node:fs');
      const end = () => { writeFileSync('ended', ''); process.exit(0); };
      process.on('${signal}', () => setTimeout(end, 200));
      writeFileSync('ready', '');
      setTimeout(() => {}, 60_000);`;
    writeFileSync(join(job.workspace, 'agent.cjs'), agent);
    let step;
    const running = runAction({ run }, { ...job, onStep: (child) => (step = child) });
    await eventually(() => has('ready'));
    step.kill(signal);
    expect(await running).toMatchObject({
      code: signal === 'SIGINT' ? 130 : 143,
      outputs: { outcome: 'interrupted' },
      uploads: [{}],
    });
    expect([has('ended'), has('next')]).toEqual([true, false]);
  });

  test("it reads claude-code-action's file, and a gate can fail it", async () => {
    const job = newJob();
    const file = join(job.env.RUNNER_TEMP, 'claude-execution-output.json');
    writeFileSync(file, JSON.stringify(RECORDS, undefined, 2));
    const result = await runAction({ 'execution-file': file, 'fail-on': 'errors' }, job);
    expect(result).toMatchObject({
      code: 1,
      outputs: { outcome: 'succeeded', 'cost-usd': '0.25' },
    });
    expect(result.summary).toContain('https://github.example/acme/shop/actions/runs/7');
    expect(result.summary).toContain('| pullRequest | 12 |');
    expect(readFileSync(result.outputs.report, 'utf8')).toContain('<script');
  });

  test('a wrapper refuses a bad limit at once, and records only a run', async () => {
    const job = newJob();
    writeFileSync(join(job.env.RUNNER_TEMP, 'claude'), '#!/bin/sh\ncat lines\n', { mode: 0o755 });
    job.env.PATH += `:${job.env.RUNNER_TEMP}`;
    const wrap = (cost) => runAction({ 'wrap-claude': 'true', 'max-cost': cost }, job);
    expect((await wrap('lots')).code).toBe(2);
    const { outputs } = await wrap('5');
    const logsAfter = (...args) => {
      spawnSync(outputs['claude-wrapper'], args, { cwd: job.workspace, env: job.env });
      return existsSync(outputs.log);
    };
    expect([logsAfter('--version'), logsAfter('--output-format', 'stream-json')]).toEqual([
      false,
      true,
    ]);
  });

  test('with no file to read, the outcome is unknown and no gate passes', async () => {
    const result = await runAction({ 'execution-file': '', 'fail-on': 'outcome' }, newJob());
    expect(result).toMatchObject({ code: 1, outputs: { outcome: 'unknown' }, uploads: [] });
    expect(result.console).toContain('Nothing was recorded');
  });
});

test("the action and the manual use no release of GitHub's actions that needs Node 20", () => {
  const firstOnNode24 = { checkout: 5, 'setup-node': 5, 'upload-artifact': 6 };
  const uses = ['tools/action/action.yml', ...manualPages()].flatMap((page) => [
    ...readFileSync(join(ROOT, page), 'utf8').matchAll(/uses: actions\/([\w-]+)@v(\d+)/g),
  ]);
  expect(uses).not.toEqual([]);
  const retired = uses.filter(([, name, major]) => !(Number(major) >= firstOnNode24[name]));
  expect(retired.map(([text]) => text)).toEqual([]);
});

test("GitLab's install line fails when its variable is unset", () => {
  const [, job] = /^```yaml\n(agent:.*?)^```/ms.exec(
    readFileSync(join(ROOT, 'docs/ci.md'), 'utf8'),
  );
  const [install] = parse(job).agent.before_script;
  // A faulty line must not install anything on this machine, so npm is a function that does nothing.
  const env = { PATH: process.env.PATH, TMPDIR: temporaryDirectory() };
  const { status, stderr } = spawnSync('bash', ['--norc', '-ec', `npm() { :; }; ${install}`], {
    env,
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('TIDEPET_PACKAGE')]);
});

describeNeeding(['actionlint'], 'actionlint', () => {
  const workflowOf = (steps, on = 'push') => ({
    on,
    jobs: { job: { 'runs-on': 'ubuntu-latest', steps } },
  });

  /** As a local action, ours has its inputs and outputs checked too. */
  function problemsIn(workflows) {
    const cwd = temporaryDirectory();
    for (const folder of ['.git', '.github/workflows'])
      mkdirSync(join(cwd, folder), { recursive: true });
    cpSync(join(ROOT, 'tools/action'), join(cwd, 'action'), { recursive: true });
    workflows.forEach((workflow, index) => {
      const text = stringify(workflow).replace(/\S+\/tools\/action@\S+/g, './action');
      writeFileSync(join(cwd, `.github/workflows/${index}.yml`), text);
    });
    const { status, stdout, stderr } = spawnSync('actionlint', ['-shellcheck='], {
      cwd,
      encoding: 'utf8',
    });
    return status === 0 ? '' : `${status}: ${stdout}${stderr}`;
  }

  test("it passes the manual's workflows", () => {
    const blocks = manualPages()
      .flatMap((page) => [
        ...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```yaml\n(.*?)^```/gms),
      ])
      .map(([, text]) => parse(text));
    const workflows = blocks.map((block) => (Array.isArray(block) ? workflowOf(block) : block));
    const forGitHub = workflows.filter((workflow) => 'jobs' in workflow);
    expect(forGitHub.length).toBeGreaterThanOrEqual(4);
    expect(problemsIn(forGitHub)).toBe('');
  });

  test("it passes the action's steps, which it can read only as a workflow", () => {
    const { inputs, runs } = readAction();
    const typed = Object.keys(inputs).map((name) => [name, { type: 'string' }]);
    const on = { workflow_call: { inputs: Object.fromEntries(typed) } };
    expect(problemsIn([workflowOf(runs.steps, on)])).toBe('');
  });

  test('it finds an input that the action lacks', () => {
    const step = { uses: 'OWNER/tidepet/tools/action@COMMIT', with: { 'max-costs': 1 } };
    expect(problemsIn([workflowOf([step])])).toContain('"max-costs" is not defined');
  });
});
