import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf, leakedCanaries, summaryCounts } from '@tidepet/test-support/captures';
import { live } from './live.js';
import { read } from './read.js';
/** Codex's hooks give no exit code, and no sign of a rule's denial. */
const HIDDEN = {
    'codex a': { failedToolCalls: 0, declinedToolCalls: 0 },
    'codex a-direct': { failedToolCalls: 0, declinedToolCalls: 0 },
    'codex resume': { failedToolCalls: 0 },
};
function linesOf(capture, name) {
    return readFileSync(capture.paths(name)[0], 'utf8').trim().split('\n');
}
/** Each event is sent at the time at which it really came. */
async function replay(capture) {
    const arrivalsMs = linesOf(capture, /^hooks-arrival/).map((line) => parseInt(line));
    const run = await live(arrivalsMs[0]);
    for (const [index, line] of linesOf(capture, /^hooks\.jsonl/).entries()) {
        const gapMs = (arrivalsMs[index + 1] ?? arrivalsMs[index]) - arrivalsMs[index];
        await run.send(JSON.parse(line), gapMs / 1000);
    }
    const openCount = run.recorder.openSpanCount;
    return { summary: { ...(await run.close()), openCount }, events: await run.events() };
}
describeNeeding(['../shared'], 'real hooks', () => {
    test.each(['claude', 'codex', 'gemini'])("%s's give the truth, live or saved", async (agent) => {
        const captures = capturesOf(agent);
        expect(captures.length).toBeGreaterThan(0);
        for (const capture of captures) {
            const { scenario, truth } = capture;
            const counts = { ...summaryCounts(truth.all), ...HIDDEN[`${agent} ${scenario}`] };
            const expected = { scenario, ...counts, agents: truth.subagents + 1, loopCount: 0 };
            const { summary, events } = await replay(capture);
            expect({ scenario, ...summary }).toMatchObject({ ...expected, openCount: 0 });
            expect(leakedCanaries(capture, events)).toEqual([]);
            const saved = await read(linesOf(capture, /^hooks\.jsonl/).join('\n'));
            const format = `${agent}-hooks`;
            expect({ scenario, ...saved.summary }).toMatchObject({ ...expected, format });
            expect(saved.warnings).toEqual([]);
        }
    });
});
