import { expect, test } from '@jest/globals';
import { describeNeeding } from '@tidepet/test-support';
import { capturesOf } from '@tidepet/test-support/captures';
import { codexRollout } from '../src/index.js';
import { read } from './read.js';
import { readFile } from './readFile.js';
const strangers = [{ type: 'step' }, { type: 'step' }];
const lookAlike = { type: 'turn_context', payload: {} };
const refusal = { code: 'unknown-format' };
test('a file with one line that looks right is not an empty run', async () => {
    await expect(read([...strangers, lookAlike])).rejects.toMatchObject(refusal);
});
test('a session in which nothing happened is one', async () => {
    expect((await read([lookAlike])).summary).toMatchObject({ toolCalls: 0 });
});
test('a source that one record rules out is not chosen by a later one', async () => {
    const sources = [{ ...codexRollout, rulesOut: (record) => record.type === 'step' }];
    await expect(read([strangers[0], lookAlike], { sources })).rejects.toMatchObject(refusal);
});
describeNeeding(['../shared'], 'real agents that have no source', () => {
    test.each(['opencode', 'copilot', 'pi', 'qwen'])("%s's files are refused", async (agent) => {
        const paths = capturesOf(agent).flatMap((capture) => capture.paths(/\.jsonl$/));
        expect(paths.length).toBeGreaterThan(0);
        for (const path of paths) {
            const result = await readFile(path).then(({ summary }) => summary.format, (error) => error.code);
            expect({ path, result }).toEqual({ path, result: refusal.code });
        }
    });
});
