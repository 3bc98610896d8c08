import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { useChromium } from '@tidepet/test-support/browser';
import { eventually } from '@tidepet/test-support/nats';
import { ECHO, OUTPUT_REST, OUTPUT_START, useSite } from './fleetSupport.js';
const JOB_URL = 'https://ci.example/jobs/7';
describeNeeding(['nats-server', 'chromium'], 'ui --store', () => {
    const currentSite = useSite();
    const chromium = useChromium();
    test('follows a new job to its end, and replays an old one', async () => {
        const site = currentSite();
        await site.server.start();
        await site.job(['--out', site.url('old'), '--label', 'job=nightly']);
        const ui = site.start(['ui', '--store', site.server.address, '--no-open']);
        const { page } = await chromium.newTab({ reducedMotion: 'reduce' });
        await page.goto(await eventually(() => ui.printed.stdout.trim()));
        const pets = page.getByRole('navigation', { name: 'Pets' });
        async function expectShown(pet) {
            const { stateHash } = await site.json('verify', site.url(pet));
            await page.getByText(stateHash).waitFor({ state: 'attached' });
        }
        const labels = ['--label', 'job=review', '--label', `jobUrl=${JOB_URL}`];
        const job = site.start(['run', '--out', site.url('new'), ...labels, '--', ...ECHO]);
        job.child.stdin.write(OUTPUT_START);
        await pets.getByRole('button', { name: /review/ }).click();
        await page.getByRole('heading', { name: 'review' }).waitFor();
        expect(await pets.getByRole('link').getAttribute('href')).toBe(JOB_URL);
        job.child.stdin.end(OUTPUT_REST);
        await job.ended;
        await expectShown('new');
        await pets.getByRole('button', { name: /nightly/ }).click();
        await expectShown('old');
        await page.close();
    });
});
