import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { describeNeeding, ROOT, temporaryDirectory } from '@tidepet/test-support';
import { useChromium } from '@tidepet/test-support/browser';
import { summaryByNode, tidepet, writeDemoLog } from './support/command.js';
import { Screen } from './support/screen.js';
import { useServers } from './support/servers.js';
const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const JELLYFISH = ['--plugin', join(ROOT, 'tools/examples/jellyfish-skin'), '--skin', 'jellyfish'];
describeNeeding(['chromium'], 'the page of tidepet ui', () => {
    const chromium = useChromium();
    const servers = useServers();
    const log = join(temporaryDirectory(), 'run');
    beforeAll(() => writeDemoLog(log));
    async function open(link, title) {
        const { page } = await chromium.newTab();
        await page.goto(link);
        const screen = new Screen(page);
        await screen.seesTitle(title);
        return screen;
    }
    test("a dropped file plays in the tab, and has Node's state hash", async () => {
        const screen = await open(await servers.startUi(), 'Demo');
        const uploads = [];
        screen.page.on('request', (request) => request.method() !== 'GET' && uploads.push(request));
        await screen.drop('<b>run.jsonl', readFileSync(AGENT_OUTPUT));
        await screen.seesTitle('<b>run.jsonl');
        await screen.seesFact('State hash', (await summaryByNode(AGENT_OUTPUT)).stateHash);
        expect(await screen.page.locator('b').count()).toBe(0);
        expect(uploads).toEqual([]);
    });
    test('a bad file shows its error and remedy, and the pet lives on', async () => {
        const screen = await open(await servers.startUi(), 'Demo');
        const alert = screen.page.getByRole('alert');
        await screen.drop('notes.txt', 'Buy milk.\n');
        await alert.getByText('unknown-format · file notes.txt').waitFor();
        expect(await alert.textContent()).toContain("Choose an agent's transcript");
        await screen.button('Dismiss').click();
        expect(await alert.textContent()).toBe('');
        await screen.seesTitle('Demo');
        await screen.seesMotion();
        expect(await screen.pets.count()).toBe(2);
    });
    test('what it exports in each codec opens again as the same run', async () => {
        const screen = await open(await servers.startUi(log), 'run');
        const { stateHash } = await summaryByNode(log);
        await screen.seesFact('State hash', stateHash);
        for (const format of ['protobuf', 'msgpack', 'json-v1', 'json-v2', 'tape']) {
            const { bytes } = await screen.exportAs(format);
            const choosing = screen.page.waitForEvent('filechooser');
            await screen.button('Open').click();
            await (await choosing).setFiles({ name: format, mimeType: '', buffer: bytes });
            await screen.seesTitle(format);
            await screen.seesFact('State hash', stateHash);
            await screen.pets.first().click();
            await screen.seesTitle('run');
        }
        expect(await screen.pets.count()).toBe(8);
    });
    test('the wild pet remembers a touch across a reload', async () => {
        const screen = await open(await servers.startUi(), 'Demo');
        await screen.pets.filter({ hasText: 'Wild pet' }).click();
        await screen.seesTitle('Wild pet');
        await screen.button('Live').waitFor();
        await screen.button('Feed').click();
        await screen.seesCaption(/eating/i);
        await screen.page.reload();
        await screen.seesTitle('Wild pet');
        const { bytes } = await screen.exportAs('json-v2');
        expect(JSON.parse(bytes.toString()).interactions).toMatchObject([{ kind: 'food' }]);
    });
    test("a plugin's skin is drawn alike by the page and by a report", async () => {
        const screen = await open(await servers.startUi(log, ...JELLYFISH), 'run');
        await screen.page.goto(`${screen.page.url()}#pet=pets/run&t=5`);
        await screen.button('Play').waitFor();
        await screen.button('Show only the pet').click();
        const jellyfish = await screen.picture();
        await screen.button('Show everything').click();
        await screen.page.getByLabel('Skin').selectOption({ label: 'whale' });
        await screen.button('Show only the pet').click();
        expect(await screen.picture()).not.toBe(jellyfish);
        const out = join(temporaryDirectory(), 'report.html');
        await tidepet('report', log, '--out', out, ...JELLYFISH);
        const report = await open(`${pathToFileURL(out).href}#pet=1&t=5`, 'demo');
        await report.button('Show only the pet').click();
        expect(await report.picture()).toBe(jellyfish);
    });
});
