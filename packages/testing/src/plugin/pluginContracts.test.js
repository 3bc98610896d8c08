import { describe, expect, test } from '@jest/globals';
import { defineFact } from '@tidepet/runtime';
import { projectionContract, reactionContract } from './index.js';
const counted = defineFact('acme.counted', { calls: 'number' });
const calls = {
    name: 'calls',
    initial: () => ({ count: 0 }),
    evolve: (state, event) => (event.type === 'span-ended' ? { count: state.count + 1 } : state),
    view: ({ count }) => ({ Calls: count }),
};
const plugin = {
    name: 'counter',
    apiVersion: 1,
    facts: [counted],
    projections: [calls],
    react: (run) => run.projection(calls).subscribe(({ count }) => run.record(counted, { calls: count })),
};
async function failedCases(cases) {
    const results = await Promise.allSettled(cases.map(({ run }) => run()));
    return cases.filter((_, index) => results[index].status === 'rejected').map(({ name }) => name);
}
describe('a sound plugin', () => {
    for (const { name, run } of projectionContract(calls))
        test(name, run);
    for (const { name, run } of reactionContract(plugin))
        test(name, run);
});
let outside = 0;
test.each([
    [/changes neither/, { evolve: (state) => Object.assign(state, { count: state.count + 1 }) }],
    [/same states/, { evolve: () => ({ count: outside++ }) }],
    [/trimmed/, { initial: (origin) => ({ count: origin.world ? origin.no.such : 0 }) }],
    [/view/, { view: () => 'text' }],
])('a projection can fail %s', async (rule, fault) => {
    const failed = await failedCases(projectionContract({ ...calls, ...fault }));
    expect(failed).toContainEqual(expect.stringMatching(rule));
});
test.each([
    [/to stop/, { react: (run) => run.stop('always') }],
    [/no state/, { react: (run) => run.record(counted, { calls: outside++ }) }],
    [/lists each/, { facts: [] }],
])('a reaction can fail %s', async (rule, fault) => {
    const failed = await failedCases(reactionContract({ ...plugin, ...fault }));
    expect(failed).toContainEqual(expect.stringMatching(rule));
});
