import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterAll, expect, test } from '@jest/globals';
import { temporaryDirectory } from '@tidepet/test-support';

const { platform } = process;
afterAll(() => Object.defineProperty(process, 'platform', { value: platform }));

test("on Windows, npm's .cmd shim is started through cmd.exe, with its arguments escaped", async () => {
  const cwd = temporaryDirectory();
  writeFileSync(join(cwd, 'agent.cmd'), '@echo off\r\n');
  // A script that prints its arguments stands in for cmd.exe.
  process.env.comspec = join(cwd, 'cmd');
  writeFileSync(process.env.comspec, '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
  Object.defineProperty(process, 'platform', { value: 'win32' });
  const { AgentProcess } = await import('./agentProcess.js');
  const output = new PassThrough();
  const options = { output, mayBeStopped: false, onOutput: () => undefined };
  const agent = new AgentProcess([join(cwd, 'agent.cmd'), 'a&b'], options);
  expect(await agent.ended).toEqual({ code: 0 });
  expect(String(output.read())).toMatch(/\/c ".*agent\.cmd"? \^?"a\^?&b\^?""/);
});
