import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDaemonProcess } from '../harness/daemonProcess.js';
import type { Result } from '../harness/result.js';
import { builtCommand, scratchDirectory } from '../harness/scratch.js';

const HOOKS = 100;
const SESSIONS = 10;
const OUTPUT_BYTES = 40_000;
/** A hook may exit before the daemon has read its event. */
const SETTLE_MS = 3000;

function eventOf(index: number): string {
  return JSON.stringify({
    hook_event_name: 'PostToolUse',
    session_id: `session-${index % SESSIONS}`,
    tool_name: 'Bash',
    tool_use_id: `call-${index}`,
    tool_input: { command: `make ${index}` },
    tool_response: { stdout: 'x'.repeat(index % 2 === 0 ? 10 : OUTPUT_BYTES) },
  });
}

export async function measure(): Promise<Result[]> {
  const command = builtCommand();
  const env = { HOME: scratchDirectory() };
  const daemon = await startDaemonProcess(command, { env });
  // Each waits in its shell for a first line, so that all start at the same moment.
  const args = ['-c', 'read -r go; exec "$@"', 'sh', process.execPath, command, 'hook'];
  const hooks = Array.from({ length: HOOKS }, () =>
    spawn('/bin/sh', [...args, '--dir', daemon.directory], { env }),
  );
  const exits = hooks.map((hook) => once(hook, 'exit'));
  for (const [index, hook] of hooks.entries()) hook.stdin.end(`\n${eventOf(index)}`);
  await Promise.all(exits);
  await sleep(SETTLE_MS);
  await daemon.stop();
  const info = [command, 'info', daemon.directory, '--json'];
  const { toolCalls } = JSON.parse(execFileSync(process.execPath, info, { env, encoding: 'utf8' }));
  const name = `${HOOKS} hooks at once: lost`;
  return [{ name, value: HOOKS - toolCalls, unit: 'events', target: { atMost: 0 } }];
}
