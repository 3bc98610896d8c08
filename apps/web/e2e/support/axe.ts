import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** Each serious or critical finding of axe-core, with where it was made. */
export async function seriousFindings(page: Page): Promise<string[]> {
  // A script element would be refused by the page's content security policy.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'] })",
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}
