import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { ROOT, runTidepet, temporaryDirectory } from '@tidepet/test-support';

const FIXTURE = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');
const CODEC = `{
  name: 'reversed',
  encode: (events) => Buffer.from(JSON.stringify(events)).reverse(),
  decode: (bytes) => JSON.parse(Buffer.from(bytes).reverse()),
}`;
const PLUGIN = `{ name: 'mirror', apiVersion: 1, codecs: [${CODEC}] }`;

let cwd;

beforeEach(() => {
  cwd = temporaryDirectory();
});

function write(path, text) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
}

function tidepet(...args) {
  return runTidepet(args, { cwd });
}

test("a plugin's codec writes a log, which names it when the plugin is missing", async () => {
  write('mirror.mjs', `export default ${PLUGIN};`);
  const plugin = ['--plugin', './mirror.mjs'];
  await tidepet('import', FIXTURE, '--out', 'log', '--codec', 'reversed', ...plugin);
  expect((await tidepet(...plugin, 'verify', 'log')).code).toBe(0);
  const without = await tidepet('info', 'log');
  expect(without.code).toBe(1);
  expect(without.stderr).toContain('reversed');
});

test.each([
  ['an ES module', 'index.mjs', `export const plugin = ${PLUGIN};`],
  ['CommonJS', 'index.cjs', `module.exports = ${PLUGIN};`],
])('an installed package loads by name: %s', async (_, main, code) => {
  write('node_modules/mirror/package.json', JSON.stringify({ main }));
  write(`node_modules/mirror/${main}`, code);
  const listed = JSON.parse((await tidepet('plugins', '--json', '--plugin', 'mirror')).stdout);
  expect(listed.at(-1)).toMatchObject({ name: 'mirror', codecs: ['reversed'] });
});

test('a config file that was merely found runs no code, until it is asked for', async () => {
  const leavesMark = "import fs from 'node:fs'; fs.writeFileSync('mark', '');";
  write('mirror.mjs', `${leavesMark} export default ${PLUGIN};`);
  write('tidepet.config.json', '\ufeff{ "plugins": ["./mirror.mjs"], "codec": "reversed" }\r\n');
  expect((await tidepet('plugins')).stderr).toContain('--config');
  expect(existsSync(join(cwd, 'mark'))).toBe(false);
  const asked = await tidepet('import', FIXTURE, '--out', 'log', '--config', 'tidepet.config.json');
  expect(asked.stderr).toContain('as reversed');
  expect(existsSync(join(cwd, 'mark'))).toBe(true);
});

test.each([
  ['a wrong API version', "{ name: 'odd', apiVersion: 2 }", /version/i],
  [
    'a duplicate name',
    `{ name: 'odd', apiVersion: 1, codecs: [{ ...${CODEC}, name: 'json' }] }`,
    /json/,
  ],
  ['a bad shape', "{ name: 'odd', apiVersion: 1, codecs: [{ name: 'x' }] }", /encode/],
  ['a syntax error', '{{', /cannot be loaded/],
])('%s gets a message that names the plugin', async (_, value, cause) => {
  write('odd.mjs', `export default ${value};`);
  const { code, stderr } = await tidepet('plugins', '--plugin', './odd.mjs');
  expect(code).toBe(1);
  expect(stderr).toContain('odd');
  expect(stderr).toMatch(cause);
});

test("an error from a plugin's own copy of the library keeps its code and remedy", async () => {
  write(
    'remote.mjs',
    `import { PetError } from ${JSON.stringify(join(ROOT, 'dist/lib/core.js'))};
    const error = new PetError({ code: 'remote-down', message: 'Down.', remedy: 'Wake it.' });
    const store = {
      name: 'remote',
      scheme: 'remote',
      locate: () => ({ storeAddress: 'remote://here', name: 'pet' }),
      openStore: () => Promise.reject(error),
    };
    export default { name: 'remote', apiVersion: 1, stores: [store] };`,
  );
  const { stderr } = await tidepet('info', 'remote://here/pet', '--plugin', './remote.mjs');
  expect(stderr).toMatch(/remote-down.*Wake it/s);
});

test('a codec that cannot read its own output replaces no log', async () => {
  const lossy = PLUGIN.replace('JSON.stringify(events)', 'JSON.stringify(events.slice(0, 1))');
  write('lossy.mjs', `export default ${lossy};`);
  await tidepet('import', FIXTURE, '--out', 'log');
  const flags = ['--codec', 'reversed', '--plugin', './lossy.mjs', '--force'];
  const result = await tidepet('convert', 'log', '--out', 'log', ...flags);
  expect([result.code, result.stderr]).toEqual([1, expect.stringContaining('codec-failed')]);
  expect((await tidepet('verify', 'log')).code).toBe(0);
});

test.each([
  ['an ES module', 'broken.mjs', 'broken.mjs'],
  ['a module that it imports', 'outer.mjs', 'broken.mjs'],
  ['CommonJS', 'broken.cjs', 'broken.cjs'],
])("a plugin's syntax error gives its line: %s", async (_, entry, file) => {
  write('outer.mjs', "import './broken.mjs';");
  write(file, 'const fine = 1;\n\nconst broken = {,};\n');
  const { stderr } = await tidepet('plugins', '--plugin', `./${entry}`);
  expect(stderr).toContain(`${file}, line 3`);
});
