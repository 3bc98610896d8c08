import { expect, test } from '@jest/globals';
import { LoopFinder } from './loopFinder.js';
const QUICK_MS = 200;
const SLOW_MS = 30000;
/** A word is a call. `!` marks a failure, `?` an unknown end, `~` a continuation and `@` an agent. */
function spansOf(words, stepMs) {
    return words.split(' ').map((word, index) => {
        const [, name, mark, agentId = ''] = /^(\w+)([!?~]?)(?:@(\w+))?$/.exec(word);
        return {
            id: String(index),
            nameHash: name,
            label: name,
            agentId,
            channel: name === 'edit' ? 'filesystem' : 'code',
            startMs: index * stepMs,
            endMs: index * stepMs + 100,
            outcome: { '!': 'failed', '?': 'unknown' }[mark] ?? 'ok',
            isToolCall: true,
            isWaiting: false,
            isContainer: false,
            isContinuation: mark === '~',
        };
    });
}
function finderOf(words, stepMs) {
    const finder = new LoopFinder();
    for (const span of spansOf(words, stepMs))
        finder.add(span);
    return finder;
}
test.each([
    ['one call in a row', 'a a a a a', 1, 1],
    ['one call three times', 'a a a b', 0, 0],
    ['two separate loops', 'a a a a b c c c c', 2, 2],
    ['two calls that succeed in turn', 'a b a b a b a b', 1, 0],
    ['polling', 'a~ a~ a~ a~ a~', 0, 0],
    ['four agents that each make a call once', 'a@w a@x a@y a@z', 0, 0],
    ['one agent that repeats among others', 'a@x b a@x c a@x d a@x', 1, 1],
    ['two edits back and forth around a failing test', 'a t! b t! a t! b t! a t! b t!', 1, 1],
    ['such a cycle with reads in it', 'r a t! r b t! r a t! r b t!', 1, 1],
    ['such a cycle where the route hides failures', 'a t? b t? a t? b t?', 1, 1],
    ['failing tests between different edits', 'a t! b t! c t! d t! e t! f t!', 0, 0],
    ['failing tests between unknown edits', 'edit~ t! edit~ t! edit~ t! edit~ t!', 0, 0],
    ['an edit that is undone once', 'a t! b t! a t! c t', 0, 0],
])('%s', (_, words, quickCount, slowCount) => {
    expect(finderOf(words, QUICK_MS).count).toBe(quickCount);
    expect(finderOf(words, SLOW_MS).count).toBe(slowCount);
});
test('a cycle is counted by the span that completes it, and is named for its failing call', () => {
    const finder = new LoopFinder();
    const counts = spansOf('x a t! b t! a t! b t! a t! y', SLOW_MS).map((span) => {
        finder.add(span);
        return finder.count;
    });
    expect(counts.indexOf(1)).toBe(8);
    expect(finder.largest).toEqual([
        { label: 't', atMs: SLOW_MS, repeats: 5, durationMs: 9 * SLOW_MS },
    ]);
});
