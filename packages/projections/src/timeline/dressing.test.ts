import { expect, test } from '@jest/globals';
import { lookAt } from './atPlayhead.js';
import { TimelineBuilder } from './timelineBuilder.js';

test('a flood of looks takes bounded memory, and loses no field', () => {
  const builder = new TimelineBuilder({ type: 'birth' });
  const add = (atMs, data) => builder.add({ type: 'fact', kind: 'tidepet.look', atMs, data });
  add(0, { mood: 'sad' });
  for (let step = 0; step < 50_000; step++) add(step * 100, { size: 0.5 + step / 50_000 });
  const timeline = builder.timeline(0);
  expect(timeline.looks.length).toBeLessThanOrEqual(16_384);
  expect(lookAt(timeline, 2_500_000)).toMatchObject({ mood: 'sad', size: expect.closeTo(1, 3) });
  expect(lookAt(timeline, Infinity).size).toBe(0.5 + 49_999 / 50_000);
});
