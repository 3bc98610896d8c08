import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from './launch.js';

/** Only a hang should reach this. */
const WAIT_MS = 60_000;
/** Small, since the pet is drawn without a GPU. */
const VIEWPORT = { width: 900, height: 600 };

export interface Tab {
  readonly page: Page;
  /** What the console was told. A test fails if any is left at its end. */
  readonly errors: string[];
}

export interface Chromium {
  /** A tab in a profile of its own, which is closed after the test. */
  newTab(options?: BrowserContextOptions): Promise<Tab>;
}

/** One real Chromium for the suite that calls this. */
export function useChromium(): Chromium {
  let browser: Browser;
  const opened: { context: BrowserContext; errors: string[] }[] = [];

  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterEach(async () => {
    const errors = opened.flatMap((one) => one.errors);
    for (const { context } of opened.splice(0)) await context.close();
    expect(errors).toEqual([]);
  });
  afterAll(() => browser?.close());

  return {
    async newTab(options) {
      const context = await browser.newContext({ viewport: VIEWPORT, ...options });
      const errors: string[] = [];
      opened.push({ context, errors });
      context.setDefaultTimeout(WAIT_MS);
      context.on('weberror', (thrown) => errors.push(String(thrown.error())));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(message.text());
      });
      return { page: await context.newPage(), errors };
    },
  };
}
