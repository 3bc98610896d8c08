import { appendFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { eventually } from '@tidepet/test-support';
import { codex } from './agents/codex.js';
import { atScreen } from './harness/interactive.js';
import { connectModel } from './harness/runScenario.js';
import { Sandbox } from './harness/sandbox.js';
import { SCENARIOS } from './scenarios.js';

test('codex loads the exported whale', async () => {
  const sandbox = new Sandbox('codex-pet');
  const model = await connectModel(sandbox, codex, SCENARIOS[0], true);
  const home = join(sandbox.home, '.codex');
  const cache = join(home, 'cache/tui-pets/frame-cache');
  const cachedFrames = () =>
    existsSync(cache)
      ? readdirSync(cache, { recursive: true }).filter((name) => name.endsWith('.png'))
      : [];
  try {
    await sandbox.tidepet('render', '--format', 'pack', '--out', join(home, 'pets/whale'));
    appendFileSync(join(home, 'config.toml'), '\n[tui]\npet = "custom:whale"\n');
    // Codex loads a pet only for a terminal that can show one.
    sandbox.env.KITTY_WINDOW_ID = '1';
    const withoutHooks = { ...codex, otlpWords: '', screen: { ...codex.screen, opening: [] } };
    await atScreen(sandbox, withoutHooks, () => eventually(() => cachedFrames().length >= 72));
    expect(cachedFrames()).toHaveLength(72);
  } finally {
    model.close();
  }
});
