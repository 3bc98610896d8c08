import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ROOT } from '@tidepet/test-support';
import { useChromium } from '@tidepet/test-support/browser';
import { toolHook } from '@tidepet/test-support/daemon';
import { copyExamples } from './manuals.js';
import { INSTALLED_COMMAND, succeed } from './project.js';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const CONFIG = ['--config', 'team.json'];

const chromium = useChromium();
let keyRequestCount = 0;
const keyService = createServer((_request, response) => {
  keyRequestCount++;
  response.end('5a'.repeat(32));
});
let folder, store;

const tidepet = (...args) => succeed(folder, INSTALLED_COMMAND, ...CONFIG, ...args);

beforeAll(async () => {
  await once(keyService.listen(0, '127.0.0.1'), 'listening');
  const keyUrl = `http://127.0.0.1:${keyService.address().port}/`;
  folder = copyExamples('today');
  store = `sqlite://${folder}/pets.db`;
  const plugins = [['./encrypting-codec', { keyUrl }], './sqlite-store'];
  writeFileSync(join(folder, 'team.json'), JSON.stringify({ plugins, codec: 'encrypted' }));
});
afterAll(() => void keyService.close());

describe('the encrypting codec and the SQLite store', () => {
  test('record a live command, with one request for the key when it is first needed', async () => {
    await tidepet('info', AGENT_OUTPUT);
    expect(keyRequestCount).toBe(0);
    await tidepet('run', '--out', `${store}/nightly`, '--', 'cat', AGENT_OUTPUT);
    expect(keyRequestCount).toBe(1);
    const verified = JSON.parse(await tidepet('verify', store, '--json'));
    expect(verified.pets).toMatchObject([{ name: 'nightly', codec: 'encrypted', problems: [] }]);
    expect(readFileSync(join(folder, 'pets.db'), 'latin1')).not.toContain('Bash');
  });

  test("record a daemon's hooks", async () => {
    await tidepet('daemon', '--dir', 'state', '--port', '0', '--detach', '--store', store);
    try {
      const { url, token } = JSON.parse(readFileSync(join(folder, 'state/daemon.json'), 'utf8'));
      const body = JSON.stringify(toolHook('one', 'PostToolUse', 'call'));
      const headers = { authorization: `Bearer ${token}` };
      await fetch(`${url}/v1/hooks/claude`, { method: 'POST', headers, body });
    } finally {
      await tidepet('stop', '--dir', 'state');
    }
    expect(JSON.parse(await tidepet('status', '--store', store, '--json')).pets).toHaveLength(2);
  });

  test('list that history in `runs`', async () => {
    const { runs } = JSON.parse(await tidepet('runs', store, '--json'));
    expect(runs.map(({ toolCalls }) => toolCalls).sort()).toEqual([1, 3]);
  });

  test('show it in a report, which needs neither of them', async () => {
    await tidepet('report', `${store}/nightly`, '--out', 'nightly.html');
    await tidepet('report', store, '--out', 'history.html');
    const { page } = await chromium.newTab();
    await page.goto(`file://${join(folder, 'nightly.html')}`);
    await page.locator('main canvas').first().waitFor();
    expect(await page.locator('.headline').textContent()).toContain('Tool calls3');
    await page.goto(`file://${join(folder, 'history.html')}`);
    await page.getByRole('link', { name: 'Replay nightly' }).waitFor();
  });

  test('show it in the page', async () => {
    const ui = spawn(INSTALLED_COMMAND, [...CONFIG, 'ui', store, '--no-open'], { cwd: folder });
    try {
      const [link] = await once(createInterface({ input: ui.stdout }), 'line');
      const { page } = await chromium.newTab();
      await page.goto(link);
      await page.getByRole('button', { name: /^nightly/ }).click();
      await page.getByRole('heading', { level: 1, name: 'nightly' }).waitFor();
      await page.getByText('3 (1 failed').first().waitFor({ state: 'attached' });
      await page.close();
    } finally {
      ui.kill();
    }
  });
});
