import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { ROOT } from '@tidepet/test-support';
import { Machine, PRIVATE_TEXT } from '@tidepet/test-support/daemon';

const AGENT = join(ROOT, 'apps/cli/e2e/fixtures/aiSdkAgent.js');

test("over OTLP, the AI SDK example is one pet with its script's calls and tokens", async () => {
  const machine = new Machine();
  const daemon = await machine.startDaemon();
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: daemon.url,
    OTEL_EXPORTER_OTLP_HEADERS: `Authorization=Bearer%20${daemon.token}`,
  };
  await promisify(execFile)(process.execPath, [AGENT, PRIVATE_TEXT], { env });
  await daemon.end();
  const usage = { inputTokens: 1600, cacheReadTokens: 2400, outputTokens: 200 };
  expect((await machine.json('info', machine.directory)).pets).toMatchObject([
    { toolCalls: 3, failedToolCalls: 1, turns: 1, outcome: 'succeeded', usage },
  ]);
  expect(machine.storedText()).not.toContain(PRIVATE_TEXT);
});
