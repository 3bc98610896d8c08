import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { eventually } from '@tidepet/test-support/nats';
import { ECHO, FIXTURE, OUTPUT, OUTPUT_REST, OUTPUT_START, useSite } from './fleetSupport.js';

/** The words of the `tidepet push` that a warning advises, as a shell reads them. */
function advisedPush(stderr) {
  const [, command] = /^ {2}tidepet (push .+)$/m.exec(stderr);
  const words = execFileSync('sh', ['-c', `printf '%s\\n' ${command}`], { encoding: 'utf8' });
  return words.trimEnd().split('\n');
}

/** A job whose agent has printed its first lines, and waits for the rest. */
function startJob(site, flags) {
  const job = site.start(['run', '--out', site.url('job'), ...flags, '--', ...ECHO]);
  job.child.stdin.write(OUTPUT_START);
  return job;
}

describeNeeding(['nats-server'], 'run, with a server', () => {
  const currentSite = useSite();

  test('ships the log and leaves no copy, and a retried job takes the next name', async () => {
    const site = currentSite();
    await site.server.start();
    for (const name of ['job', 'job-2']) {
      const result = await site.job(['--out', site.url('job')]);
      expect(result).toMatchObject({ code: 0, stdout: OUTPUT });
      expect(result.stderr).toContain(`shipped to ${site.url(name)}\n`);
    }
    expect(await site.json('info', site.url('job-2'))).toMatchObject({
      toolCalls: 3,
      isFinished: true,
    });
    expect(readdirSync(site.temporary)).toEqual([]);
  });

  test('does not wait for one that is down throughout, and push completes the log', async () => {
    const site = currentSite();
    const result = await site.job(['--out', site.url('job')]);
    expect(result).toMatchObject({ code: 0, stdout: OUTPUT });
    expect(result.stderr).toMatch(/\d+ frames are not shipped/);
    const push = advisedPush(result.stderr);
    expect(await site.tidepet(push)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('nats-unavailable'),
    });

    await site.server.start();
    expect(await site.tidepet(push)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Pushed \d+ frames/),
    });
    expect((await site.tidepet(push)).stdout).toBe(`${site.url('job')} is up to date.\n`);
    await site.expectSameLog(push[1], site.url('job'));
  });

  test('ships the whole log again to one that comes back with an empty store', async () => {
    const site = currentSite();
    await site.server.start();
    const job = startJob(site, []);
    await eventually(() => site.json('info', site.url('job')));
    await site.server.kill();
    rmSync(join(site.server.directory, 'jetstream'), { recursive: true });
    await site.server.start();
    job.child.stdin.end(OUTPUT_REST);
    expect((await job.ended).stderr).toContain(`shipped to ${site.url('job')}\n`);
    expect(await site.json('info', site.url('job'))).toMatchObject({ toolCalls: 3 });
  });

  test('info passes over a pet whose start has expired, with a warning', async () => {
    const site = currentSite();
    await site.server.start();
    for (const name of ['old', 'new'])
      await site.tidepet(['import', FIXTURE, '--out', site.url(name)]);
    await site.server.manage(({ streams }) => streams.purge('tidepet', { seq: 3 }));
    const { code, stdout, stderr } = await site.tidepet(['info', site.server.address, '--json']);
    expect([code, stderr]).toEqual([0, expect.stringContaining('history-trimmed')]);
    expect(JSON.parse(stdout).pets).toMatchObject([{ name: 'new' }]);
  });

  test('catches up with one that is down at the start, and again in mid-run', async () => {
    const site = currentSite();
    const job = startJob(site, ['--spool', 'spool', '--ship-wait', '2m']);
    await eventually(() => job.printed.stderr.includes('nats-unavailable'));
    await site.server.start();
    await eventually(() => site.json('info', site.url('job')));

    await site.server.kill();
    job.child.stdin.end(OUTPUT_REST);
    await eventually(() => job.printed.stderr.includes('waiting up to'));
    expect(job.printed.stdout).toBe(OUTPUT);
    await site.server.start();
    expect(await job.ended).toMatchObject({ code: 0 });
    expect(job.printed.stderr).toContain('shipped to');
    await site.expectSameLog('spool/job', site.url('job'));
  });

  test('stops waiting for one that hangs, and push sends only the rest', async () => {
    const site = currentSite();
    await site.server.start();
    const job = startJob(site, ['--spool', 'spool', '--ship-wait', '0.2s']);
    await eventually(() => site.json('info', site.url('job')));
    site.server.freeze();
    job.child.stdin.end(OUTPUT_REST);
    const result = await job.ended;
    expect(result).toMatchObject({ code: 0, stdout: OUTPUT });

    site.server.thaw();
    expect(await site.tidepet(advisedPush(result.stderr))).toMatchObject({ code: 0 });
    await site.expectSameLog('spool/job', site.url('job'));
  });

  test('records the job even when the address or a setting is wrong', async () => {
    const site = currentSite();
    const results = await Promise.all([
      site.job(['--out', site.server.address]),
      site.job(['--out', site.url('job')], { TIDEPET_NATS_REPLICAS: 'many' }),
    ]);
    for (const result of results) {
      expect(result).toMatchObject({ code: 0, stdout: OUTPUT });
      expect(result.stderr).toMatch(/nats-bad-(address|setting)/);
      expect(await site.json('info', advisedPush(result.stderr)[1])).toMatchObject({
        toolCalls: 3,
      });
    }
  });

  describe('push', () => {
    test('leaves another log of that name as it is', async () => {
      const site = currentSite();
      await site.server.start();
      await Promise.all([site.job(['--out', 'first']), site.job(['--out', 'second'])]);
      await site.tidepet(['push', 'first', site.server.address]);
      const refused = await site.tidepet(['push', 'second', site.url('first')]);
      expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('ship-other-log') });
      await site.expectSameLog('first', site.url('first'));
    });

    test("gives a folder's log a numbered name if its own is taken, and finds it again", async () => {
      const site = currentSite();
      await site.server.start();
      for (const out of [site.url('job'), 'logs/job'])
        await site.tidepet(['import', FIXTURE, '--out', out]);
      const push = () => site.tidepet(['push', 'logs', site.server.address]);
      const stdout = expect.stringContaining(`to ${site.url('job-2')}.`);
      expect(await push()).toMatchObject({ code: 0, stdout });
      expect((await push()).stdout).toBe(`${site.url('job-2')} is up to date.\n`);
    });

    test('names the command for a file, and for a folder as the target', async () => {
      const site = currentSite();
      const file = await site.tidepet(['push', FIXTURE, site.url('job')]);
      expect(file).toMatchObject({ code: 2, stderr: expect.stringContaining('tidepet import') });
      const folder = await site.tidepet(['push', 'log', 'copy']);
      expect(folder).toMatchObject({ code: 2, stderr: expect.stringContaining('tidepet convert') });
    });
  });
});

describeNeeding(['nats-server'], 'run, with a server that asks for a password', () => {
  const currentSite = useSite('authorization { user: ci, password: "SECRET-right" }');

  test('never prints it, right or wrong', async () => {
    const site = currentSite();
    await site.server.start();
    const urlWith = (password) => site.url('job').replace('//', `//ci:${password}@`);
    const denied = await site.job(['--out', urlWith('SECRET-wrong'), '--spool', 'spool']);
    expect(denied).toMatchObject({ code: 0, stderr: expect.stringContaining('nats-denied') });
    const env = { NATS_USER: 'ci', NATS_PASSWORD: 'SECRET-right' };
    const pushed = await site.tidepet(advisedPush(denied.stderr), env);
    const shown = await site.tidepet(['info', urlWith('SECRET-right')]);
    expect([pushed.code, shown.code]).toEqual([0, 0]);
    expect(JSON.stringify([denied, pushed, shown])).not.toContain('SECRET');
  });
});
