import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '@tidepet/test-support';
import { transformSync } from 'esbuild';
import { describeManuals, samplesOf } from './manuals.js';
import { folderInProject, INSTALLED_COMMAND, succeed, typeCheck } from './project.js';

const AGENT_OUTPUT = join(ROOT, 'apps/cli/e2e/fixtures/claude-stream.jsonl');

/** These would reach a server, an agent, the speakers or the user's own folder. */
const REACHES_OUTSIDE =
  /\b(createNatsStore|startDaemon|runCommand|listRuns|createSystemOutput|alertsPlugin|fetch|EventSource|WebSocket)\(/;

describeManuals('the samples in the manual', (version) => {
  test('type-check', async () => {
    const folder = folderInProject();
    const samples = samplesOf(version);
    for (const { file, code } of samples) writeFileSync(join(folder, file), code);
    expect(samples.length).toBeGreaterThan(0);
    expect(await typeCheck(folder, ['--checkJs', ...samples.map(({ file }) => file)])).toBe('');
  });

  test('run', async () => {
    const folder = folderInProject();
    await succeed(folder, INSTALLED_COMMAND, 'import', AGENT_OUTPUT, '--out', 'run');
    const programs = samplesOf(version).filter(({ code }) => {
      return /^import .*'tidepet/m.test(code) && !REACHES_OUTSIDE.test(code);
    });
    let printed = '';
    for (const { file, code } of programs) {
      writeFileSync(join(folder, `${file}.mjs`), transformSync(code, { loader: 'ts' }).code);
      printed += await succeed(folder, 'sh', '-c', 'node "$0" < "$1"', `${file}.mjs`, AGENT_OUTPUT);
    }
    expect(printed).toContain('Running a command');
  });
});
