import { expect, test } from '@jest/globals';
import { codexRollout } from '../src/index.js';
import { read } from './read.js';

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
