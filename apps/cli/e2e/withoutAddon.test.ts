import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { createFileStore } from '@tidepet/store-file';
import {
  describeNeeding,
  eventually,
  ROOT,
  runTidepet,
  temporaryDirectory,
  TIDEPET_BIN,
} from '@tidepet/test-support';
import { readLog } from '@tidepet/test-support/logs';

const FIXTURES = join(ROOT, 'apps/cli/e2e/fixtures');
const AGENT_OUTPUT = join(FIXTURES, 'claude-stream.jsonl');
const LINES = readFileSync(AGENT_OUTPUT, 'utf8').split(/^/m);
const NO_ADDONS = { NODE_OPTIONS: `--require ${JSON.stringify(join(FIXTURES, 'noAddons.cjs'))}` };

describeNeeding(['flock'], 'where the locking addon does not load', () => {
  const children = [];
  afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

  function start(cwd, ...args) {
    const env = { PATH: process.env.PATH, HOME: cwd, ...NO_ADDONS };
    const stdio = ['pipe', 'ignore', 'ignore'];
    children.push(spawn(process.execPath, [TIDEPET_BIN, ...args], { cwd, env, stdio }));
    return children.at(-1);
  }

  function inFolder() {
    const cwd = temporaryDirectory();
    const tidepet = (...args) => runTidepet(args, { cwd, env: { ...NO_ADDONS, HOME: cwd } });
    const replace = () => tidepet('import', AGENT_OUTPUT, '--out', 'log', '--force');
    return { cwd, tidepet, replace, store: createFileStore({ directory: cwd }) };
  }

  async function record({ cwd, store }) {
    const run = start(cwd, 'run', '--out', 'log', '--', 'cat');
    run.stdin.write(LINES.slice(0, 4).join(''));
    await eventually(() => readLog({ store, name: 'log' }));
    return run;
  }

  test('run excludes writers of both kinds, until it is killed', async () => {
    const folder = inFolder();
    const { store, replace } = folder;
    const run = await record(folder);
    expect((await replace()).stderr).toContain(`held by process ${run.pid} on `);
    await expect(store.openWriter('log')).rejects.toMatchObject({ code: 'log-locked' });
    expect(await store.hasWriter('log')).toBe(true);

    run.kill('SIGKILL');
    await once(run, 'exit');
    expect(await store.hasWriter('log')).toBe(false);
    const writer = await store.openWriter('log');
    expect((await replace()).stderr).toContain(`held by process ${process.pid} on `);
    await writer.close();
    expect(await replace()).toMatchObject({ code: 0 });
  });

  test('run gives way to a writer that knows only the addon, and loses nothing', async () => {
    const folder = inFolder();
    const run = await record(folder);
    const lockPath = join(folder.cwd, 'log/tidepet.lock');
    const descriptor = openSync(lockPath, 'a');
    createRequire(join(ROOT, 'package.json'))('fs-native-extensions').tryLock(descriptor);
    writeFileSync(lockPath, 'process 1 on elsewhere');
    run.stdin.end(LINES.slice(4).join(''));
    await once(run, 'exit');
    closeSync(descriptor);
    const { stdout } = await folder.tidepet('info', 'log-2', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ toolCalls: 3, isFinished: true });
  });

  test('a folder has one daemon', async () => {
    const { cwd, tidepet } = inFolder();
    const args = ['daemon', '--dir', 'state', '--port', '0'];
    start(cwd, ...args);
    await eventually(() => existsSync(join(cwd, 'state/daemon.json')));
    expect((await tidepet(...args)).stderr).toMatch(/already/);
  });
});
