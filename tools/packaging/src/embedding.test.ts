import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventually, ROOT } from '@tidepet/test-support';
import { useChromium } from '@tidepet/test-support/browser';
import { toolHook } from '@tidepet/test-support/daemon';
import { build } from 'esbuild';
import { copyExamples, describeManuals } from './manuals.js';
import { INSTALLED_COMMAND, succeed } from './project.js';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');

const chromium = useChromium();
const site = createServer((request, response) => {
  const isScript = request.url === '/bundle.js';
  response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
  response.end(readFileSync(join(folder, 'live-page', isScript ? 'bundle.js' : 'index.html')));
});
let folder;

beforeAll(() => once(site.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void site.close());

const tidepet = (...args) => succeed(folder, INSTALLED_COMMAND, ...args);
const node = (...args) => succeed(folder, process.execPath, ...args);

/** A command that sends each event through the installed hook, as an agent does. */
function hookCommand(events, ...flags) {
  const script = `for event; do printf %s "$event" | "$0" hook ${flags.join(' ')}; done`;
  return ['sh', '-c', script, INSTALLED_COMMAND, ...events.map((event) => JSON.stringify(event))];
}

describeManuals(
  'the embedding examples',
  (version) => {
    beforeAll(() => {
      folder = copyExamples(version);
    });

    test('the embedded daemon records hooks, and its report plays', async () => {
      const events = ['PreToolUse', 'PostToolUse'].map((name) => toolHook('one', name, 'call'));
      const printed = await node('embedded-daemon/main.js', ...hookCommand(events));
      const [, report] = /^Wrote (.*)$/m.exec(printed);
      expect(JSON.parse(await tidepet('info', 'state', '--json'))).toMatchObject({ toolCalls: 1 });
      const { page } = await chromium.newTab();
      await page.goto(`file://${join(folder, report)}`);
      await page.locator('main canvas').first().waitFor();
      expect(await page.locator('.headline').textContent()).toContain('Tool calls1');
    });

    test('the wrapped command is recorded, and keeps its exit code', async () => {
      const markdown = await node('wrapped-command/main.js', 'cat', AGENT_OUTPUT);
      expect(markdown).toContain('| Tool calls | 3 (1 failed');
      await expect(node('wrapped-command/main.js', 'sh', '-c', 'exit 7')).rejects.toMatchObject({
        cause: { code: 7 },
      });
    });

    test('a page of an allowed origin shows a live pet, and feeds it', async () => {
      const files = { entryPoints: ['live-page/page.js'], outfile: 'live-page/bundle.js' };
      await build({ ...files, absWorkingDir: folder, bundle: true, format: 'esm' });
      const origin = `http://127.0.0.1:${site.address().port}`;
      await tidepet('daemon', '--dir', 'live', '--port', '0', '--detach', '--allow-origin', origin);
      const { page } = await chromium.newTab();
      try {
        await page.goto(`${origin}/#${(await tidepet('ui', '--dir', 'live', '--no-open')).trim()}`);
        const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
        const blank = await picture();
        await succeed(
          folder,
          ...hookCommand([toolHook('two', 'PreToolUse', 'call')], '--dir', 'live'),
        );
        const drawn = await eventually(async () => (await picture()) !== blank && picture());
        await eventually(async () => (await picture()) !== drawn);
        const [{ caption }] = JSON.parse(await tidepet('status', '--dir', 'live', '--json')).pets;
        await page.getByText(caption).waitFor();
        await page.locator('canvas').click();
        await eventually(async () => {
          return JSON.parse(await tidepet('info', 'live', '--json')).pets[0].touches === 1;
        });
      } finally {
        await page.close();
        await tidepet('stop', '--dir', 'live');
      }
    });
  },
  '32cc8d7',
);
