import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { ROOT, runTidepet, temporaryDirectory, TIDEPET_BIN } from '@tidepet/test-support';

const FIXTURE = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const OUTPUT = readFileSync(FIXTURE, 'utf8');
const PRINT_ALL = `process.stdout.write(${JSON.stringify(OUTPUT)});`;
/** It stops with its first call still open. */
const PRINT_START = `console.log(${JSON.stringify(OUTPUT.split('\n').slice(0, 3).join('\n'))});`;
const STAY = 'setInterval(() => {}, 1000);';

let cwd;

beforeEach(() => {
  cwd = temporaryDirectory();
});

function runArguments(script, flags = []) {
  return ['run', '--out', 'log', ...flags, '--', process.execPath, '-e', script];
}

function run(script, { flags, ...options } = {}) {
  return runTidepet(runArguments(script, flags), { cwd, ...options });
}

function start(script) {
  const env = { PATH: process.env.PATH };
  return spawn(process.execPath, [TIDEPET_BIN, ...runArguments(script)], { cwd, env });
}

async function summaryOf(log) {
  return JSON.parse((await runTidepet(['info', log, '--json'], { cwd })).stdout);
}

describe('the command is untouched', () => {
  test('its output, errors and exit code pass through, and its work is recorded', async () => {
    const result = await run(`${PRINT_ALL} console.error('aside'); process.exitCode = 7;`);
    expect(result).toMatchObject({ code: 7, stdout: OUTPUT });
    expect(result.stderr).toMatch(/^aside\n/);
    expect(result.stderr).not.toContain('PRIVATE');
    expect(await summaryOf('log')).toMatchObject({
      format: 'claude-stream-json',
      toolCalls: 3,
      failedToolCalls: 1,
      isFinished: true,
    });
  });

  test('records of an unknown type are counted, and plain text is not', async () => {
    const extra = 'npm warn PRIVATE\n{"type":"PRIVATE"}\n'.repeat(2);
    const result = await run(`${PRINT_ALL} process.stdout.write(${JSON.stringify(extra)});`);
    expect(result).toMatchObject({ code: 0, stdout: OUTPUT + extra });
    expect(result.stderr).toContain('Skipped 2 records of an unknown type.');
    expect(result.stderr).not.toContain('PRIVATE');
  });

  test('megabytes of binary input come back byte for byte', async () => {
    const bytes = createHash('shake256', { outputLength: 8_000_000 }).update('seed').digest();
    const child = start('process.stdin.pipe(process.stdout)');
    child.stdin.end(bytes);
    const [echoed, [code]] = await Promise.all([buffer(child.stdout), once(child, 'close')]);
    expect(code).toBe(0);
    expect(echoed.equals(bytes)).toBe(true);
  });

  test('a flood of short lines while the log is created fits a small heap', async () => {
    const script = `${PRINT_ALL} process.stdout.write('y\\n'.repeat(1e6)); ${PRINT_ALL}`;
    const child = spawn(
      process.execPath,
      ['--max-old-space-size=32', TIDEPET_BIN, ...runArguments(script)],
      { cwd },
    );
    const [output, [code]] = await Promise.all([buffer(child.stdout), once(child, 'close')]);
    expect([code, output.length]).toEqual([0, 2e6 + 2 * Buffer.byteLength(OUTPUT)]);
    expect((await summaryOf('log')).toolCalls).toBe(6);
  });

  test('one that is not found exits 127, and leaves no log', async () => {
    const result = await runTidepet(['run', '--out', 'log', '--', './missing'], { cwd });
    expect(result.code).toBe(127);
    expect(result.stderr).toContain('command-not-started');
    expect(existsSync(join(cwd, 'log'))).toBe(false);
  });
});

describe('signals', () => {
  test('SIGTERM ends both, and the log is whole', async () => {
    const child = start(PRINT_START + STAY);
    await once(child.stdout, 'data');
    child.kill('SIGTERM');
    expect(await once(child, 'close')).toEqual([null, 'SIGTERM']);
    expect(await summaryOf('log')).toMatchObject({ toolCalls: 1, errors: 0, isFinished: true });
    expect((await runTidepet(['verify', 'log'], { cwd })).code).toBe(0);
  });
});

describe('the outcome', () => {
  test('an agent that is killed fails the gate, and the step summary opens with that', async () => {
    const path = join(cwd, 'step.md');
    const env = { GITHUB_STEP_SUMMARY: path };
    await run(`${PRINT_START} process.kill(process.pid, 'SIGKILL');`, { env });
    expect(readFileSync(path, 'utf8')).toMatch(/^## Failed \(killed, exit code 137\) · /);
    const gated = await runTidepet(['info', 'log', '--fail-on', 'outcome'], { cwd });
    expect(gated).toMatchObject({ code: 1, stderr: expect.stringContaining('failed (killed)') });
  });

  test('a log is running while it is written, and unknown once its recorder is killed', async () => {
    // The agent leaves when its input closes, which the test does last.
    const child = start(`${PRINT_ALL} process.stdin.resume();`);
    const isReady = async () => (await summaryOf('log').catch(() => ({}))).toolCalls === 3;
    try {
      await once(child.stdout, 'data');
      for (let tries = 0; tries < 20 && !(await isReady());) tries++;
      expect((await summaryOf('log')).outcome).toBe('running');
      child.kill('SIGKILL');
      await once(child, 'exit');
      const killed = { outcome: 'unknown', outcomeReason: 'recorder-killed' };
      expect(await summaryOf('log')).toMatchObject(killed);
    } finally {
      child.stdin.end();
    }
  });
});

describe('guards', () => {
  test('one that acts says why, finishes the report, and exits 124', async () => {
    const flags = ['--max-silence', '2s', '--report', 'report.md'];
    const result = await run(PRINT_START + STAY, { flags });
    expect(result.code).toBe(124);
    expect(result.stderr).toMatch(/It was silent for .*, and --max-silence is 2/);
    expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toMatch(/stopped.*silen/i);
  });

  test('a limit on time holds in spite of a broken plugin', async () => {
    const flags = ['--max-time', '300ms', '--max-cost', '1', '--plugin', './missing.mjs'];
    const result = await run(STAY, { flags });
    expect(result.code).toBe(124);
    expect(result.stderr).toContain('--max-cost cannot be enforced');
  });

  test('a bad limit is refused before the command starts', async () => {
    const result = await run(PRINT_ALL, { flags: ['--max-cost', '0'] });
    expect(result).toMatchObject({ code: 2, stdout: '' });
  });
});

describe('a recorder fault never fails the command', () => {
  const BROKEN_CODEC = `export default { name: 'broken', apiVersion: 1, codecs: [
    { name: 'broken', encode() { throw new Error('no'); }, decode: () => [] }] };`;

  test.each([
    ['a log that cannot be written', ['--out', 'file/log']],
    ['an unknown codec', ['--codec', 'missing']],
    ['a plugin that is missing', ['--plugin', './missing.mjs']],
    ['a codec that throws', ['--plugin', './broken.mjs', '--codec', 'broken']],
    ['a report that cannot be written', ['--report', 'file/report.md']],
  ])('%s', async (_, flags) => {
    writeFileSync(join(cwd, 'file'), '');
    writeFileSync(join(cwd, 'broken.mjs'), BROKEN_CODEC);
    const result = await run(PRINT_ALL, { flags });
    expect(result).toMatchObject({ code: 0, stdout: OUTPUT });
    expect(result.stderr).toMatch(/warning/i);
  });
});

describe('what it tells CI', () => {
  test('a retried job writes numbered siblings', async () => {
    const flags = ['--report', 'report.md'];
    await run(PRINT_ALL, { flags });
    await run(PRINT_START, { flags });
    expect((await summaryOf('log')).toolCalls).toBe(3);
    expect((await summaryOf('log-2')).toolCalls).toBe(1);
    expect(readFileSync(join(cwd, 'report.md'), 'utf8')).toContain('Bash');
    expect(readFileSync(join(cwd, 'report-2.md'), 'utf8')).not.toContain('Bash');
  });

  test('the log and the report survive an agent that removes its working folder', async () => {
    const remove = 'setTimeout(() => fs.rmSync(process.cwd(), { recursive: true }), 300);';
    await run(PRINT_ALL + remove, { flags: ['--report', 'out/report.md'] });
    expect((await summaryOf('log')).toolCalls).toBe(3);
    expect(readFileSync(join(cwd, 'out/report.md'), 'utf8')).toContain('Bash');
  });

  test("the summary is appended to GitHub's, and the log is labelled with the job", async () => {
    const path = join(cwd, 'step.md');
    writeFileSync(path, 'earlier\n');
    await run(PRINT_ALL, { env: { GITHUB_STEP_SUMMARY: path, GITHUB_JOB: 'review' } });
    const markdown = readFileSync(path, 'utf8');
    expect(markdown).toMatch(/^earlier\n.*\| Bash/s);
    expect(markdown).not.toContain('PRIVATE');
    expect((await summaryOf('log')).labels).toEqual({ job: 'review' });
  });

  test('with nothing recognised it names the flags, and the empty gate fails', async () => {
    const result = await run("console.log('plain words')");
    expect(result.code).toBe(0);
    expect(result.stderr).toContain('--output-format stream-json');
    expect((await runTidepet(['info', 'log', '--fail-on', 'empty'], { cwd })).code).toBe(1);
  });
});
