import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT, runTidepet, temporaryDirectory } from '@tidepet/test-support';
import { PNG } from 'pngjs';
import { rowsShownIn, writePack } from '@tidepet/test-support/pack';

const AGENT = ['--', 'cat', join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl')];

/** A user with one installed pack, at work in the project `shop`. */
function newUser() {
  const home = temporaryDirectory();
  const cwd = join(home, 'shop');
  mkdirSync(cwd);
  writePack(join(home, 'codex/pets/blocky'));
  const env = { HOME: home, CODEX_HOME: join(home, 'codex'), XDG_CONFIG_HOME: home };
  const tidepet = (args, more = {}) => runTidepet(args, { cwd, env: { ...env, ...more } });
  const labelsOf = async (log) =>
    JSON.parse((await tidepet(['info', log, '--json'])).stdout).labels;
  return { home, cwd, tidepet, labelsOf };
}

const showsPack = (path) =>
  Math.max(...rowsShownIn(PNG.sync.read(readFileSync(path)).data).values()) > 5000;

test('a log remembers an installed pack, and falls back to the whale with a note', async () => {
  const { cwd, tidepet } = newUser();
  expect((await tidepet(['plugins'])).stdout).toMatch(/Installed pet packs.*\n +blocky /);
  await tidepet(['run', '--out', 'log', '--skin', 'blocky', '--report', 'run.html', ...AGENT]);
  expect(
    readFileSync(join(cwd, 'run.html'), 'utf8').match(/data:image\/png;base64,\w/g),
  ).toHaveLength(1);
  await tidepet(['render', 'log', '--width', '320', '--out', 'own.png']);
  const lost = await tidepet(['render', 'log', '--width', '320', '--out', 'lost.png'], {
    CODEX_HOME: cwd,
  });
  expect(lost).toMatchObject({ code: 0, stderr: expect.stringContaining('"blocky", is not here') });
  expect(['own.png', 'lost.png'].map((name) => showsPack(join(cwd, name)))).toEqual([true, false]);
});

test("the user's config gives a project a skin, and a found file cannot", async () => {
  const { home, cwd, tidepet, labelsOf } = newUser();
  const config = JSON.stringify({
    skins: { projects: { shop: '../own' }, agents: { cat: 'blocky' } },
  });
  writePack(join(home, 'own'));
  writeFileSync(join(cwd, 'tidepet.config.json'), config);
  expect((await tidepet(['run', '--out', 'found', ...AGENT])).stderr).toContain(
    'ignores its skins',
  );
  mkdirSync(join(home, 'tidepet'));
  writeFileSync(join(home, 'tidepet/config.json'), config);
  await tidepet(['run', '--out', 'trusted', ...AGENT]);
  expect([await labelsOf('found'), await labelsOf('trusted')]).toEqual([{}, { skin: 'own' }]);
});

test('a skin that cannot be had does not stop a run from being recorded', async () => {
  const { tidepet, labelsOf } = newUser();
  const { code, stderr } = await tidepet(['run', '--out', 'log', '--skin', 'nobody', ...AGENT]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('whale, blocky')]);
  expect(await labelsOf('log')).toEqual({});
});

test('the exported whale is a pack, and a pack has sounds of its own', async () => {
  const { cwd, tidepet } = newUser();
  expect((await tidepet(['render', '--format', 'pack', '--out', 'pets/whale'])).code).toBe(0);
  expect((await tidepet(['render', '--format', 'pack', '--out', 'pets/whale'])).code).not.toBe(0);
  const record = (out, ...flags) => tidepet(['render', '--demo', '--out', out, ...flags]);
  await Promise.all([record('song.wav'), record('notes.wav', '--skin', 'pets/whale')]);
  const [song, notes] = ['song.wav', 'notes.wav'].map((name) => readFileSync(join(cwd, name)));
  expect([notes.length, notes.equals(song)]).toEqual([song.length, false]);
  expect(notes.subarray(44).some((byte) => byte !== 0)).toBe(true);
});
