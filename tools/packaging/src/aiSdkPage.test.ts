import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { useChromium } from '@tidepet/test-support/browser';
import { build } from 'esbuild';
import { copyExamples } from './manuals.js';
import { typeCheck } from './project.js';

const CATALOGUE = /genai-prices/;

const chromium = useChromium();
let folder;
let script;
const site = createServer((request, response) => {
  const isScript = request.url === '/bundle.js';
  response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
  response.end(isScript ? script : readFileSync(join(folder, 'index.html')));
});

beforeAll(() => {
  folder = join(copyExamples('today'), 'ai-sdk-agent');
  return once(site.listen(0, '127.0.0.1'), 'listening');
});
afterAll(() => void site.close());

/** Builds a page from this code, as a user's bundler would, and opens it. */
async function open(contents) {
  const options = { bundle: true, write: false, metafile: true, format: 'esm', jsx: 'automatic' };
  const built = await build({ stdin: { contents, resolveDir: folder }, ...options });
  script = built.outputFiles[0].text;
  const { page } = await chromium.newTab();
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  const hasCatalogue = Object.keys(built.metafile.inputs).some((path) => CATALOGUE.test(path));
  return { page, hasCatalogue };
}

test("the React page's pet follows its agent, with no price catalogue", async () => {
  const { page, hasCatalogue } = await open("import './page.jsx';");
  const phaseIs = (phase) => page.getByRole('status').getByText(phase).waitFor();
  const picture = () => page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await page.getByRole('button', { name: 'Ship it' }).click();
  const first = await picture();
  await phaseIs('needs-you');
  await page.getByRole('button', { name: 'Allow' }).click();
  await page.getByText('That is all.').waitFor();
  await phaseIs('your-turn');
  expect(await picture()).not.toBe(first);
  expect(hasCatalogue).toBe(false);
});

test('the React page type-checks', async () => {
  expect(await typeCheck(folder, ['--checkJs', '--jsx', 'react-jsx', 'page.jsx'])).toBe('');
});

test.each([
  ['', false, null],
  ["import { enablePrices } from 'tidepet/prices'; enablePrices();", true, 2.5],
])('a page has the catalogue only if it asks: %s', async (asking, isExpected, costUsd) => {
  const { page, hasCatalogue } = await open(`${asking}
    import { createMemoryStore, createPet, jsonCodec } from 'tidepet';
    const pet = await createPet({ store: createMemoryStore(), codec: jsonCodec });
    await pet.recordUsage({ model: 'gpt-4o', inputTokens: 1e6 });
    document.querySelector('main').textContent = JSON.stringify((await pet.summary()).usage);`);
  const usage = JSON.parse(await page.getByText('totalTokens').textContent());
  expect([hasCatalogue, usage]).toMatchObject([isExpected, { totalTokens: 1e6, costUsd }]);
});
