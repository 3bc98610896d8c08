import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { launchChromium } from './launch.js';
/** Only a hang should reach this. */
const WAIT_MS = 60000;
/** Small, since the pet is drawn without a GPU. */
const VIEWPORT = { width: 900, height: 600 };
/** One real Chromium for the suite that calls this. */
export function useChromium() {
    let browser;
    const opened = [];
    beforeAll(async () => {
        browser = await launchChromium();
    });
    afterEach(async () => {
        const errors = opened.flatMap((one) => one.errors);
        for (const { context } of opened.splice(0))
            await context.close();
        expect(errors).toEqual([]);
    });
    afterAll(() => browser?.close());
    return {
        async newTab(options) {
            const context = await browser.newContext({ viewport: VIEWPORT, ...options });
            const errors = [];
            opened.push({ context, errors });
            context.setDefaultTimeout(WAIT_MS);
            context.on('weberror', (thrown) => errors.push(String(thrown.error())));
            context.on('console', (message) => {
                if (message.type() === 'error')
                    errors.push(message.text());
            });
            return { page: await context.newPage(), errors };
        },
    };
}
