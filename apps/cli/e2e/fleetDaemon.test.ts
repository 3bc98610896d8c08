import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { eventually } from '@tidepet/test-support/nats';
import { useSite } from './fleetSupport.js';

const JOB_LABELS = { job: 'review', jobUrl: 'https://ci.example/jobs/7' };
const PROJECT = 'secret-project';
const GITLAB_ENV = { CI_JOB_NAME: JOB_LABELS.job, CI_JOB_URL: JOB_LABELS.jobUrl };

async function startDaemon(site) {
  const flags = ['--store', site.server.address, '--port', '0', '--print-env', 'plain'];
  const daemon = site.start(['daemon', ...flags], GITLAB_ENV);
  const [, url, token] = await eventually(() =>
    /TIDEPET_URL=(.*)\nTIDEPET_TOKEN=(.*)\n/.exec(daemon.printed.stdout),
  );
  async function useTool(session) {
    const call = { session_id: session, tool_name: 'Read', tool_use_id: 'call', tool_input: {} };
    for (const name of ['PreToolUse', 'PostToolUse']) {
      const response = await fetch(`${url}/v1/hooks/claude`, {
        method: 'POST',
        headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
        body: JSON.stringify({ ...call, cwd: `/work/${PROJECT}`, hook_event_name: name }),
      });
      expect(response.ok).toBe(true);
    }
  }
  return { ...daemon, useTool };
}

async function fleetOf(site) {
  return (await site.json('status', '--store', site.server.address)).pets;
}

async function expectShipped(site, petCount) {
  const pets = await fleetOf(site);
  expect(pets).toHaveLength(petCount);
  for (const { name } of pets) await site.expectSameLog(`daemon/pets/${name}`, site.url(name));
}

describeNeeding(['nats-server'], 'the daemon, with a server', () => {
  const currentSite = useSite();

  test('ships its pets as they work, and status shows their job', async () => {
    const site = currentSite();
    await site.server.start();
    const stopListening = await site.server.overhear();
    const daemon = await startDaemon(site);
    await daemon.useTool('one');
    const pet = await eventually(async () => (await fleetOf(site))[0]);
    expect(pet.labels).toEqual(JOB_LABELS);
    expect(pet.state).not.toBe('ended');
    expect((await site.json('status')).pets).toMatchObject([{ project: PROJECT }]);
    expect(JSON.stringify(pet)).not.toContain(PROJECT);

    expect((await site.tidepet(['stop'])).stderr).not.toContain('warning');
    const messages = await stopListening();
    expect(messages).toContain(JOB_LABELS.jobUrl);
    expect(messages).not.toContain(PROJECT);
    await expectShipped(site, 1);
    const { stdout } = await site.tidepet(['status', '--store', site.server.address]);
    expect(stdout).toMatch(/Ended.*review https:\/\/ci\.example\/jobs\/7/);
  });

  test('records through an outage, and push then completes every log', async () => {
    const site = currentSite();
    const daemon = await startDaemon(site);
    await Promise.all([daemon.useTool('one'), daemon.useTool('two')]);
    const stopped = await site.tidepet(['stop']);
    expect(stopped.code).toBe(0);
    expect(stopped.stderr).toMatch(/not wholly shipped: 2 logs[^]*tidepet push '.+daemon' URL/);

    await site.server.start();
    expect(await site.tidepet(['push', 'daemon', site.server.address])).toMatchObject({ code: 0 });
    await expectShipped(site, 2);
  });

  test("keeps a deleted log's copy, and the log that follows it gets a name of its own", async () => {
    const site = currentSite();
    await site.server.start();
    const daemon = await startDaemon(site);
    await daemon.useTool('one');
    const { name } = await eventually(async () => (await fleetOf(site))[0]);
    rmSync(join(site.cwd, 'daemon/pets', name), { recursive: true, maxRetries: 5 });
    await daemon.useTool('one');
    expect((await site.tidepet(['stop'])).stderr).not.toContain('warning');
    await site.expectSameLog(`daemon/pets/${name}`, site.url(`${name}-2`));
    expect(await site.json('verify', site.url(name))).toMatchObject({ problems: [] });
  });

  test('ships what a killed daemon left, once it is started again', async () => {
    const site = currentSite();
    const killed = await startDaemon(site);
    await killed.useTool('one');
    await eventually(() => killed.printed.stderr.includes('nats-unavailable'));
    killed.child.kill('SIGKILL');
    await killed.ended;

    await site.server.start();
    await startDaemon(site);
    await eventually(async () => (await fleetOf(site))[0]);
    await site.tidepet(['stop']);
    await expectShipped(site, 1);
  });
});
