import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT, temporaryDirectory } from '@tidepet/test-support';
import { runAction } from '@tidepet/test-support/action';

test('the GitHub action installs Tidepet from its own checkout', async () => {
  const env = {
    ...process.env,
    RUNNER_TEMP: temporaryDirectory(),
    npm_config_prefer_offline: 'true',
  };
  const run = `cat '${join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl')}'`;
  const result = await runAction({ run }, { workspace: temporaryDirectory(), env });
  expect(result).toMatchObject({ code: 0, outputs: { outcome: 'succeeded' } });
  expect(result.console).toContain('installing dependencies');
});
