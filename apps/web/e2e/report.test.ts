import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { describeNeeding, temporaryDirectory } from '@tidepet/test-support';
import { useChromium } from '@tidepet/test-support/browser';
import { summaryByNode, tidepet, writeDemoLog } from './support/command.js';
import { Screen } from './support/screen.js';

const JOB_URL = 'https://ci.example/jobs/7';

async function reportOf(input, ...flags) {
  const out = join(temporaryDirectory(), 'report.html');
  await tidepet('report', input, '--out', out, ...flags);
  return pathToFileURL(out).href;
}

describeNeeding(['chromium'], 'a report, opened from disk', () => {
  const chromium = useChromium();
  const log = join(temporaryDirectory(), 'log');
  let url;

  beforeAll(async () => {
    await writeDemoLog(log, { job: 'lint', jobUrl: JOB_URL });
    url = await reportOf(log);
  });

  async function open(address, options) {
    const { page } = await chromium.newTab(options);
    await page.goto(address);
    return new Screen(page);
  }

  async function openPausedAt(second, options) {
    const screen = await open(`${url}#pet=1&t=${second}`, options);
    await screen.seesSecond(second);
    return screen;
  }

  test('it plays beside its summary, and asks for no other file', async () => {
    const { page } = await chromium.newTab();
    const requested = [];
    page.on('request', (request) => requested.push(request.url()));
    await page.goto(url);
    const screen = new Screen(page);
    await screen.seesTitle('lint');
    await screen.seesMotion();
    expect(await screen.fact('Tool calls').textContent()).toBe('10 (1 failed, 0 declined)');
    expect(await page.getByRole('link', { name: 'lint' }).getAttribute('href')).toBe(JOB_URL);
    expect(requested).toEqual([url]);
  });

  test('scrubbing away and back draws the same picture', async () => {
    const screen = await openPausedAt(0);
    await screen.scrub(0.1, 0.5);
    await screen.seesCaption('Needs you');
    await screen.seesSecond(43);
    const picture = await screen.picture();
    await screen.scrub(0.5, 0.06);
    await screen.seesCaption('Working with files');
    expect(await screen.picture()).not.toBe(picture);
    await screen.scrub(0.9, 0.5);
    await screen.seesSecond(43);
    expect(await screen.picture()).toBe(picture);
  });

  test('the keyboard seeks, finds the error and changes speed, and captions are spoken', async () => {
    const screen = await openPausedAt(40);
    const { page } = screen;
    await page.locator('[aria-live]', { hasText: /^Needs you$/ }).waitFor();
    await page.keyboard.press('ArrowRight');
    await screen.seesSecond(45);
    await page.keyboard.press('e');
    await screen.seesCaption('Running a command');
    await screen.timeline.press('End');
    await screen.seesSecond(86);
    await page.keyboard.press('+');
    await page.keyboard.press('i');
    await page.getByRole('button', { name: 'Skip idle', pressed: true }).waitFor();
    expect(await page.getByLabel('Speed').inputValue()).toBe('2');

    // Neither a menu nor a button that was clicked keeps the keys.
    await page.getByLabel('Speed').focus();
    await page.getByLabel('Speed').selectOption('0.25');
    await page.keyboard.press('r');
    await screen.seesSecond(0);
    await page.evaluate(() => {
      const press = () => new KeyboardEvent('keydown', { key: 'ArrowRight' });
      for (let count = 0; count < 8; count++) document.dispatchEvent(press());
    });
    await screen.seesSecond(40);
    await screen.button('Skip idle').click();
    await page.keyboard.press('Space');
    await screen.button('Pause').waitFor();
    expect(await screen.button('Skip idle').getAttribute('aria-pressed')).toBe('false');
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    await page.getByRole('button', { name: 'Skip idle', pressed: true }).waitFor();
  });

  test('a moment in the summary can be gone to, and a link to it outlasts a reload', async () => {
    const screen = await openPausedAt(0);
    await screen.button('Go to 1:04').first().click();
    await screen.seesSecond(64);
    await screen.button('Copy a link to this moment').click();
    const picture = await screen.picture();
    await screen.page.reload();
    await screen.seesSecond(64);
    expect(await screen.picture()).toBe(picture);
  });

  test('a touch makes a branch that can be saved, and leaves the original as it was', async () => {
    const screen = await openPausedAt(20);
    const original = await screen.exportAs('json-v2');
    expect((await summaryByNode(original.path)).errors).toBe(1);
    await screen.button('Feed').click();
    await screen.button('Save branch').waitFor();
    await screen.page.keyboard.press('l');
    await screen.button('Stay').click();
    const branch = await screen.download(screen.button('Save branch'));
    expect(branch.name).toBe('lint-branch.tidepet.json');
    expect(JSON.parse(branch.bytes.toString()).interactions).toMatchObject([{ kind: 'food' }]);
    await screen.button('Discard').click();
    await screen.button('Save branch').waitFor({ state: 'hidden' });
    expect((await screen.exportAs('json-v2')).bytes.equals(original.bytes)).toBe(true);
  });

  test('it fits a phone, follows the theme, and has a legend', async () => {
    const viewport = { width: 320, height: 640 };
    const screen = await openPausedAt(5, { viewport, colorScheme: 'light' });
    const { page } = screen;
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    const heights = await page
      .locator('button:visible, select:visible')
      .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
    const brokenWords = await page.locator('td:first-child').evaluateAll((cells) => {
      return cells.filter(({ textContent, firstChild }) => {
        const range = document.createRange();
        range.selectNodeContents(firstChild);
        return range.getClientRects().length > textContent.split(/[ -]/).length;
      });
    });
    expect(brokenWords).toEqual([]);
    await screen.button('Go to 1:04').last().click();
    await screen.seesSecond(64);
    expect((await screen.ocean.boundingBox()).y).toBeGreaterThanOrEqual(-1);
    const light = { page: await background(), ocean: await screen.picture() };
    await screen.button('Switch between light and dark').click();
    expect(await background()).not.toBe(light.page);
    expect(await screen.picture()).not.toBe(light.ocean);
    await page.getByRole('tab', { name: 'Legend' }).click();
    expect(await page.getByRole('tabpanel').textContent()).toContain('Running a command');
  });

  test('with reduced motion, one kind of work is one still picture', async () => {
    const screen = await openPausedAt(29, { reducedMotion: 'reduce' });
    const picture = await screen.picture();
    await screen.page.goto(`${url}#pet=1&t=30`);
    await screen.seesSecond(30);
    expect(await screen.picture()).toBe(picture);
  });

  test('it has no sound until that is asked for, and none after mute', async () => {
    const screen = await openPausedAt(5);
    const session = await screen.page.context().newCDPSession(screen.page);
    const created = [];
    session.on('WebAudio.contextCreated', ({ context }) => created.push(context));
    await session.send('WebAudio.enable');
    await screen.button('Play').click();
    await screen.seesMotion();
    expect(created).toEqual([]);
    const sounded = new Promise((resolve) => {
      session.on('WebAudio.audioNodeCreated', ({ node }) => {
        if (node.nodeType === 'AudioBufferSource') resolve();
      });
    });
    await screen.button('Turn sound on').click();
    await sounded;
    const closed = new Promise((resolve) => {
      session.on('WebAudio.contextChanged', ({ context }) => {
        if (context.contextState === 'closed') resolve();
      });
    });
    await screen.button('Mute').click();
    await closed;
  });

  test('its summary can be read with scripts off', async () => {
    const screen = await open(url, { javaScriptEnabled: false });
    const { stateHash } = await summaryByNode(log);
    expect(await screen.fact('State hash').textContent()).toBe(stateHash);
  });

  test("a run has one duration, which its replay's last moments do not lengthen", async () => {
    const folder = temporaryDirectory();
    const tool = { schemaVersion: 1, traceId: 't', name: 'a', agentId: 'main', category: 'code' };
    const times = { id: '1', status: 'success', startTime: 0, endTime: 9900, attributes: {} };
    writeFileSync(join(folder, 'run.jsonl'), JSON.stringify({ ...tool, ...times }));
    const { page, timeline } = await open(await reportOf(join(folder, 'run.jsonl')));
    await timeline.press('End');
    await page.locator('.clock', { hasText: '0:10 / 0:10' }).waitFor();
    expect(await page.locator('dt:text-is("Duration") + dd').allTextContents()).toEqual(['9.9 s']);
    await timeline.press('Home');
    await page.keyboard.press('a');
    await page.getByRole('button', { name: 'Save branch' }).waitFor();
    await timeline.press('End');
    await page.locator('[aria-valuetext="0:09 of 9.9 s"]').waitFor();
  });
});
