import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf, casesNamed, leakedCanaries, summaryCounts, } from '@tidepet/test-support/captures';
import { codexRollout, geminiSession } from '../src/index.js';
import { read } from './read.js';
import { follow, readFile } from './readFile.js';
const recordsIn = (path) => readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
/** What each agent's routes lack, as the manual's table says. */
const AGENTS = [
    {
        agent: 'codex',
        source: codexRollout,
        sessionFile: /rollout-.*jsonl$/,
        savesApiFailure: true,
        inStream: ({ toolCalls, failed, declined }) => ({
            toolCalls: toolCalls - declined,
            failed,
            declined: 0,
        }),
    },
    {
        agent: 'gemini',
        source: geminiSession,
        sessionFile: /session-.*jsonl$/,
        savesApiFailure: false,
        inStream: (counts) => ({ ...counts, failed: 0 }),
    },
];
describeNeeding(['../shared'], 'real runs', () => {
    describe.each(AGENTS)('of $agent', ({ agent, source, sessionFile, savesApiFailure, inStream }) => {
        describe.each(capturesOf(agent))('$scenario', (capture) => {
            const { truth, scenario } = capture;
            const [path] = capture.paths(sessionFile);
            const streams = capture.paths(/^stream/);
            const apiFailures = scenario === 'fatal' ? 1 : 0;
            test('the session files give the true counts', async () => {
                const { summary, warnings, events } = await readFile(path);
                expect(summary).toMatchObject({
                    ...summaryCounts(truth.all),
                    format: source.name,
                    agents: 1 + truth.subagents,
                    errors: truth.all.failed + (savesApiFailure ? apiFailures : 0),
                    loopCount: 0,
                });
                expect([...warnings, ...leakedCanaries(capture, events)]).toEqual([]);
            });
            test('so does the main file when it is followed', async () => {
                const summary = await follow(source, recordsIn(path));
                expect(summary).toMatchObject(summaryCounts(truth.mainOnly));
            });
            if (streams.length === 0)
                return;
            test('the stream gives those that it can show', async () => {
                const { summary, events } = await read(streams.map((it) => readFileSync(it)).join(''));
                const counts = inStream(truth.mainOnly);
                const errors = counts.failed + apiFailures;
                expect(summary).toMatchObject({ ...summaryCounts(counts), errors });
                expect(leakedCanaries(capture, events)).toEqual([]);
            });
        });
    });
    test.each(casesNamed(/^codex/))('the case $name', async ({ path, expected }) => {
        const { summary, warnings } = await readFile(path);
        expect({ ...summary, warnings }).toMatchObject({ ...expected, warnings: [] });
    });
});
