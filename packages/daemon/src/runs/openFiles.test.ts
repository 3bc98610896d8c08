import * as fs from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';

/** As on macOS with a file that stays open: a folder hears of new names, and of no append. */
function watch(path, options, listener) {
  const isFolder = fs.statSync(path).isDirectory();
  return fs.watch(path, options, (type, name) => {
    if (!isFolder || type === 'rename') listener(type, name);
  });
}

jest.unstable_mockModule('node:fs', () => ({ ...fs, watch }));
const { startDaemon } = await import('../startDaemon.js');
const { listPets } = await import('@tidepet/client/internal');
const { runCommand } = await import('@tidepet/run');
const { ClaudeSession, eventually, temporaryDirectory } = await import('@tidepet/test-support');

/** Lets the reads that a new file sets off pass, so that only a watch can tell of what follows. */
const settle = () => sleep(700);

test.concurrent.each(['appended to', 'replaced'])(
  'a guard hears a file that is %s',
  async (how) => {
    const home = temporaryDirectory();
    const session = new ClaudeSession(home, 'one');
    const soonMs = Date.now() + 60_000;
    session.append(session.prompt(soonMs));
    const init = JSON.stringify({ type: 'system', subtype: 'init', session_id: 'one' });
    const run = runCommand(['sh', '-c', `echo '${init}'; exec sleep 20`], {
      out: join(home, 'run'),
      env: { HOME: home, PATH: process.env.PATH },
      output: new PassThrough(),
      limits: { maxTokens: 5 },
      onWarning: () => undefined,
    });
    await eventually(() => fs.existsSync(join(home, 'run')));
    await settle();
    if (how === 'replaced') {
      fs.copyFileSync(session.path, join(home, 'copy'));
      fs.renameSync(join(home, 'copy'), session.path);
      await settle();
    }
    session.append(session.call('a', false, soonMs));
    expect(await run.finished).toMatchObject({ breach: { reason: 'max-tokens' } });
  },
);

test.concurrent.each(['empty', 'old'])('the daemon hears a file that was %s', async (kind) => {
  const home = temporaryDirectory();
  const session = new ClaudeSession(home, 'one');
  const hourAgo = new Date(Date.now() - 3_600_000);
  session.append(kind === 'old' ? session.prompt(hourAgo.getTime()) : '');
  if (kind === 'old') fs.utimesSync(session.path, hourAgo, hourAgo);
  const daemon = await startDaemon({
    directory: join(home, 'state'),
    port: 0,
    discover: true,
    env: { HOME: home },
  });
  const errors = async () => (await listPets(daemon.address))[0]?.errors;
  try {
    for (const count of [1, 2]) {
      await settle();
      session.append(session.prompt(), session.call(`call-${count}`, true));
      await eventually(async () => (await errors()) === count);
    }
    expect(await errors()).toBe(2);
  } finally {
    await daemon.stop();
  }
});
