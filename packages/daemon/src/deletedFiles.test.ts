import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { listPets } from '@tidepet/client/internal';
import { openInput } from '@tidepet/history';
import { summarise } from '@tidepet/runtime';
import { ClaudeSession, eventually, temporaryDirectory } from '@tidepet/test-support';
import { startDaemon } from './startDaemon.js';

let home, directory, daemon, session, warnings;

function start() {
  const onWarning = ({ code }) => warnings.push(code);
  return startDaemon({ directory, port: 0, env: { HOME: home }, onWarning });
}

async function postCall(id, to = session) {
  const { url, token } = daemon.address;
  const call = { tool_use_id: id, tool_name: 'Bash', tool_input: { command: id } };
  const body = JSON.stringify(to.hook('PostToolUse', call));
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${url}/v1/hooks/claude`, { method: 'POST', headers, body })).status;
}

async function petFolder() {
  const [{ name }] = await listPets(daemon.address);
  return join(directory, 'pets', name);
}

async function storedCalls() {
  const input = await openInput(await petFolder());
  return (await summarise(input.events()).finally(() => input.close())).toolCalls;
}

const remove = (path) => rmSync(path, { recursive: true, maxRetries: 5 });

beforeEach(async () => {
  [home, warnings] = [temporaryDirectory(), []];
  directory = join(home, 'state');
  session = new ClaudeSession(home, 'one');
  daemon = await start();
});
afterEach(() => daemon.stop());

test('what comes after a live log is deleted goes into a new log', async () => {
  await postCall('a');
  remove(await petFolder());
  expect(await Promise.all([postCall('b'), postCall('c')])).toEqual([200, 200]);
  expect(await storedCalls()).toBe(2);
  expect(warnings).toContain('log-vanished');

  remove(join(directory, 'pets'));
  expect(await postCall('c')).toBe(200);
  expect(await storedCalls()).toBe(1);
  expect(statSync(join(directory, 'pets')).mode & 0o777).toBe(0o700);
  expect(await daemon.stop()).toMatchObject({ closedPets: 1, failedPets: 0 });
});

test("a session file's new lines go into the new log, and its old ones do not", async () => {
  session.append(session.prompt(), session.call('a'));
  await postCall('a');
  remove(await petFolder());
  session.append(session.call('b', true));
  await eventually(async () => (await listPets(daemon.address))[0]?.errors === 1);
  expect(await storedCalls()).toBe(1);
});

test('a pet whose log is deleted leaves the list when no more comes', async () => {
  await postCall('a');
  remove(await petFolder());
  await eventually(async () => (await listPets(daemon.address)).length === 0);
});

test('once its folder is deleted, it refuses events, makes nothing again, and stops', async () => {
  await postCall('a');
  remove(directory);
  const other = new ClaudeSession(home, 'two');
  expect(await postCall('b', other).catch(() => 503)).toBe(503);
  await daemon.stopped;
  expect(existsSync(directory)).toBe(false);
  expect(warnings).toContain('daemon-folder-lost');
});

test("an idle daemon stops too, and leaves the next daemon's address alone", async () => {
  const first = daemon;
  remove(directory);
  daemon = await start();
  const file = join(directory, 'daemon.json');
  const { ino } = statSync(file);
  await first.stopped;
  expect(statSync(file).ino).toBe(ino);
  rmSync(file);
  await eventually(() => existsSync(file));
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(daemon.address);
});
