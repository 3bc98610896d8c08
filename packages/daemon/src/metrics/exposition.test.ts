import { expect, test } from '@jest/globals';
import { Counter, MAX_LABEL_VALUES } from './exposition.js';

const samplesOf = (counter) => counter.scrape().trim().split('\n').slice(2);

test('a counter stands still after a correction, until its sum has caught up', () => {
  const counter = new Counter({ name: 'n_total', help: 'N.' });
  const shown = [10, -4, 3, 2].flatMap((step) => {
    counter.add(step);
    return samplesOf(counter);
  });
  expect(shown).toEqual(['n_total 10', 'n_total 10', 'n_total 10', 'n_total 11']);
});

test('a label has a bounded number of values, and none can break a line', () => {
  const counter = new Counter({ name: 'n_total', help: 'N.', label: 'model' });
  for (let index = 0; index < MAX_LABEL_VALUES + 50; index++) counter.add(1, `a"\n${index}`);
  const samples = samplesOf(counter);
  expect(samples).toHaveLength(MAX_LABEL_VALUES + 1);
  expect([samples[0], samples.at(-1)]).toEqual([
    'n_total{model="a__0"} 1',
    'n_total{model="other"} 50',
  ]);
});
