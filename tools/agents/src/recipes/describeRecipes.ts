import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { runAction, skipActionInstall } from '@tidepet/test-support/action';
import type { Agent } from '../agents/agent.js';
import { filesIn, leaksIn, summaryOf, totalsOf } from '../checks/recorded.js';
import { connectModel } from '../harness/runScenario.js';
import { Sandbox } from '../harness/sandbox.js';
import { FILE, NEW_TEXT, type Step } from '../scenario.js';
import { recipesFor, type Recipe } from './readRecipes.js';

const EDIT: readonly Step[] = [{ tool: 'read' }, { tool: 'edit' }];
const TEST: Step = { tool: 'shell', command: 'npm test' };
const SEGMENT = /\.(seg|open)$/;
const REPORT = /\/(report\.\w+|summary\.md)$/;

async function useAction(sandbox: Sandbox, inputs: Record<string, string>): Promise<void> {
  const result = await runAction(inputs, { workspace: sandbox.project, env: sandbox.env });
  if (result.code !== 0) throw new Error(`The action exited ${result.code}:\n${result.console}`);
}

/** Plays the runner of either CI service. */
async function follow(sandbox: Sandbox, { steps }: Recipe): Promise<void> {
  const runner = sandbox.path('runner');
  const variablesFile = sandbox.path('runner', 'env');
  mkdirSync(runner);
  writeFileSync(variablesFile, '');
  Object.assign(sandbox.env, {
    RUNNER_TEMP: runner,
    GITHUB_ENV: variablesFile,
    GITHUB_STEP_SUMMARY: sandbox.path('runner', 'summary.md'),
    CI_BUILDS_DIR: runner,
    CI_JOB_ID: '1',
  });
  skipActionInstall(runner);
  for (const step of steps) {
    if (typeof step === 'string') await sandbox.run(step);
    else await useAction(sandbox, step);
    sandbox.addVariables(readFileSync(variablesFile, 'utf8'));
  }
  // It links to the whole checkout, which is none of the recipe's files.
  rmSync(sandbox.path('runner/tidepet-action/source'));
}

/** The project's tests pass once the edit is made. */
function addTests(sandbox: Sandbox): void {
  const scripts = { test: `grep -q ${NEW_TEXT} ${FILE}` };
  writeFileSync(join(sandbox.project, 'package.json'), JSON.stringify({ scripts }));
  symlinkSync(join(dirname(process.execPath), 'npm'), sandbox.path('bin', 'npm'));
}

export function describeRecipes(agent: Agent): void {
  describe(`${agent.name} recipe`, () => {
    test.each(recipesFor(agent.name))('$title', async (recipe) => {
      const sandbox = new Sandbox(`${agent.name}-recipe`);
      const allowsTests = JSON.stringify(recipe.steps).includes('npm test');
      if (allowsTests) addTests(sandbox);
      const calls = allowsTests ? [...EDIT, TEST] : EDIT;
      const model = await connectModel(sandbox, agent, { name: 'recipe', turns: [calls] }, false);
      await follow(sandbox, recipe).finally(model.close);
      expect(sandbox.editedText()).toBe(NEW_TEXT);

      const files = filesIn(sandbox.folder);
      const segments = files.filter((file) => SEGMENT.test(file));
      const logs = segments.map((segment) => dirname(segment));
      // A recipe may copy its log, to publish it.
      expect(new Set(logs.map((log) => basename(log))).size).toBe(1);
      const totals = totalsOf([await summaryOf(sandbox, logs[0] ?? '')]);
      expect(totals).toEqual({
        toolCalls: calls.length,
        failedToolCalls: 0,
        declinedToolCalls: 0,
        errors: 0,
      });
      const reports = files.filter((file) => REPORT.test(file));
      expect(await leaksIn([...segments, ...reports], logs)).toEqual([]);
    });
  });
}
