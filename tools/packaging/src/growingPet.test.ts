import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { eventually } from '@tidepet/test-support';
import { useChromium } from '@tidepet/test-support/browser';
import { toolHook } from '@tidepet/test-support/daemon';
import { copyExamples, describeManuals } from './manuals.js';
import { INSTALLED_COMMAND, succeed } from './project.js';

const PLUGIN = ['--plugin', './growing-pet'];

const PRINT_LEVELS = `
  import { openInput } from 'tidepet/node';
  import { lookFact } from 'tidepet/runtime';
  const input = await openInput(process.argv[1]);
  for await (const events of input.events()) {
    for (const { data } of events.filter(lookFact.is)) console.log(data.level);
  }
  await input.close();
`;

const chromium = useChromium();
let folder;

const tidepet = (...args) => succeed(folder, INSTALLED_COMMAND, ...args);

/** Drawn with no plugin. The largest dot is one of the body, and grows with it. */
async function largestDot(log, at) {
  await tidepet('render', log, '--at', at, '--still', '--out', 'moment.svg', '--force');
  const svg = readFileSync(join(folder, 'moment.svg'), 'utf8');
  return Math.max(...[...svg.matchAll(/ r="([\d.]+)"/g)].map(([, radius]) => Number(radius)));
}

/** The outline is this pale green at level 1, and blue at level 2. */
function countGreenPixels(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if ([189, 250, 219].every((part, index) => Math.abs(data[at + index] - part) < 10)) count++;
  }
  return count;
}

describeManuals(
  'the growing pet',
  (version) => {
    beforeAll(() => {
      folder = copyExamples(version);
    });

    test('it is under 60 lines', () => {
      expect(
        readFileSync(join(folder, 'growing-pet/plugin.js'), 'utf8').split('\n').length,
      ).toBeLessThan(60);
    });

    test('under run it grows, and its report shows that and its table with none of its code', async () => {
      const agent = [process.execPath, 'stand-in-agent.js'];
      await tidepet('run', '--out', 'log', '--report', 'report.html', ...PLUGIN, '--', ...agent);
      expect(await largestDot('log', '10')).toBeGreaterThan(1.1 * (await largestDot('log', '0')));
      expect(readFileSync(join(folder, 'report.html'), 'utf8')).not.toContain('MEALS_PER_LEVEL');

      const { page } = await chromium.newTab({ colorScheme: 'dark' });
      await page.goto(`file://${join(folder, 'report.html')}`);
      const table = page.locator('table', { hasText: 'Growing pet' });
      expect(await table.locator('tbody').textContent()).toBe('242');
      const greenPixels = () => page.locator('main canvas').first().evaluate(countGreenPixels);
      await eventually(async () => (await greenPixels()) > 50);
      await page.keyboard.press('p');
      await page.locator('[role=slider]').press('End');
      await eventually(async () => (await greenPixels()) === 0);
      await page.keyboard.press('r');
      await page.keyboard.press('ArrowRight');
      await eventually(async () => (await greenPixels()) > 50);
    });

    test('under the daemon it levels up', async () => {
      const state = ['--dir', 'state'];
      await tidepet('daemon', ...state, '--port', '0', '--detach', ...PLUGIN);
      try {
        const script = `for event; do printf %s "$event" | "$0" hook --dir state; done`;
        const events = ['a', 'b', 'c'].flatMap((id) => {
          return ['PreToolUse', 'PostToolUse'].map((name) =>
            JSON.stringify(toolHook('one', name, id)),
          );
        });
        await succeed(folder, 'sh', '-c', script, INSTALLED_COMMAND, ...events);
      } finally {
        await tidepet('stop', ...state);
      }
      const [{ name }] = JSON.parse(await tidepet('info', 'state', '--json')).pets;
      const args = ['--input-type=module', '--eval', PRINT_LEVELS, join('state/pets', name)];
      expect(await succeed(folder, process.execPath, ...args)).toBe('1\n1\n1\n2\n');
    });
  },
  '32cc8d7',
);
