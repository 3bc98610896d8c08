import { expect, test } from '@jest/globals';
import { summarise } from '@tidepet/projections';
import { petSetMarkdown, summarisePetSet } from './petSetSummary.js';

const PET = { expressionVersion: 2, timing: 'arrival', wild: false, format: 'live', labels: {} };

async function markdownOf(runs) {
  const summary = await summarise([[{ type: 'birth', pet: PET }]]);
  return petSetMarkdown(summarisePetSet(runs.map((run) => ({ ...summary, ...run }))));
}

test('a column of text is there only if some run has it', async () => {
  const dated = { name: 'a', startedAt: '2026-03-02T09:30:05.000Z', labels: { job: 'fix' } };
  const markdown = await markdownOf([dated, { name: 'b' }]);
  expect(markdown).toContain('| Cost | Started (UTC) | Job |\n');
  expect(markdown).toContain('| 2026-03-02 09:30 | fix |\n');
  expect(await markdownOf([{ name: 'a', codec: 'json' }])).toContain('| Cost | Codec |\n');
});

test('every run has a row, but only fifty a summary, with failures before the latest', async () => {
  const runs = Array.from({ length: 60 }, (unused, index) => ({
    name: `run${index}`,
    outcome: index === 3 ? 'failed' : 'succeeded',
  }));
  const markdown = await markdownOf(runs);
  expect(markdown.match(/^\| run\d+ /gm)).toHaveLength(60);
  const summarised = markdown.match(/(?<=Pet )run\d+/g);
  expect(summarised).toEqual([runs[3], ...runs.slice(11)].map(({ name }) => name));
  expect(markdown).toContain('the summaries of 50 runs');
});
