/**
 * The start of a plugin that an agent loads into its own process. Its `send` only writes to a pipe,
 * and never waits, throws or prints. `tidepet hook --lines` at the other end talks to the daemon.
 */
export const RELAY_SCRIPT = String.raw`// Written by "tidepet hooks install", which replaces any change. "tidepet hooks uninstall" deletes it.
import { spawn } from 'node:child_process';
import { tmpdir } from 'node:os';

const [program, ...args] = {words};
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
let pipe;

function openPipe() {
  // It is detached, so that it still sends the last events when a signal ends the agent.
  const options = { cwd: tmpdir(), stdio: ['pipe', 'ignore', 'ignore'], detached: true, windowsHide: true };
  const relay = spawn(program, [...args, '--lines'], options);
  relay.on('error', () => {}).unref();
  relay.stdin.on('error', () => {}).unref?.();
  return relay.stdin;
}

function send(event) {
  try {
    pipe ??= openPipe();
    if (pipe.writableLength > MAX_UNSENT_BYTES) return;
    pipe.write(JSON.stringify({ ...event, timestamp: Date.now() }) + '\n');
  } catch {}
}

function closePipe() {
  try {
    pipe?.end();
  } catch {}
  pipe = undefined;
}
`;
