import { expect, test } from '@jest/globals';
import { build } from 'esbuild';
import { PROJECT } from './project.js';

/** A source of each agent, with the name of its format. */
const FORMATS = {
  claudeStreamJson: 'claude-stream-json',
  claudeHooks: 'claude-hooks',
  codexHooks: 'codex-hooks',
  geminiHooks: 'gemini-hooks',
  codexRollout: 'codex-rollout',
  geminiStreamJson: 'gemini-stream-json',
  codewhaleExec: 'codewhale-exec',
  otlpJson: 'otlp-json',
};

async function bundled(name) {
  const stdin = { contents: `export { ${name} } from 'tidepet/sources';`, resolveDir: PROJECT };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm' });
  const [{ text }] = outputFiles;
  return {
    formats: Object.values(FORMATS).filter((format) => text.includes(`"${format}"`)),
    libraries: ['protobufjs', 'fzstd', 'unbash'].filter((library) => text.includes(`/${library}/`)),
  };
}

test('the plugin brings every source', async () => {
  const { formats, libraries } = await bundled('plugin');
  expect(formats).toEqual(Object.values(FORMATS));
  expect(libraries).toEqual(expect.arrayContaining(['protobufjs', 'unbash']));
});

test.each(Object.entries(FORMATS))('%s brings no other source', async (name, format) => {
  const { formats, libraries } = await bundled(name);
  expect(formats).toEqual([format]);
  if (name !== 'otlpJson') expect(libraries).toEqual([]);
});
