import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { filesIn, leaksIn, summaryOf, totalsOf } from '../checks/recorded.js';
import { connectModel } from '../harness/runScenario.js';
import { Sandbox } from '../harness/sandbox.js';
import { NEW_TEXT } from '../scenario.js';
import { recipesFor } from './readRecipes.js';
const EDIT = { name: 'recipe', turns: [[{ tool: 'read' }, { tool: 'edit' }]] };
const SEGMENT = /\.(seg|open)$/;
const REPORT = /\/(report\.\w+|summary\.md)$/;
/** Plays the runner of either CI service. */
async function follow(sandbox, { scripts }) {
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
    for (const script of scripts) {
        await sandbox.run(script);
        sandbox.addVariables(readFileSync(variablesFile, 'utf8'));
    }
}
export function describeRecipes(agent) {
    describe(`${agent.name} recipe`, () => {
        test.each(recipesFor(agent.name))('$title', async (recipe) => {
            const sandbox = new Sandbox(`${agent.name}-recipe`);
            const model = await connectModel(sandbox, agent, EDIT, false);
            await follow(sandbox, recipe).finally(model.close);
            expect(sandbox.editedText()).toBe(NEW_TEXT);
            const files = filesIn(sandbox.folder);
            const segments = files.filter((file) => SEGMENT.test(file));
            const logs = segments.map((segment) => dirname(segment));
            // A recipe may copy its log, to publish it.
            expect(new Set(logs.map((log) => basename(log))).size).toBe(1);
            const totals = totalsOf([await summaryOf(sandbox, logs[0] ?? '')]);
            expect(totals).toEqual({ toolCalls: 2, failedToolCalls: 0, declinedToolCalls: 0, errors: 0 });
            const reports = files.filter((file) => REPORT.test(file));
            expect(await leaksIn([...segments, ...reports], logs)).toEqual([]);
        });
    });
}
