import { expect, test } from '@jest/globals';
import type { OriginEvent } from '@tidepet/core';
import { Fold, phaseProjection } from '@tidepet/projections';
import { logAt, readLog } from '@tidepet/test-support/logs';
import type { Check } from './check.js';

async function phasesOf(log: string): Promise<string[]> {
  const [origin, ...events] = (await readLog(logAt(log))).events;
  const fold = new Fold(phaseProjection, origin as OriginEvent);
  const phases: string[] = [];
  for (const event of events) {
    fold.add([event]);
    if (fold.state.phase !== phases.at(-1)) phases.push(fold.state.phase);
  }
  return phases;
}

export const checkPhases: Check = ({ scenario, recorded }) => {
  if (!scenario.isInteractive) return;
  test('hooks show it thinking, at a tool, needing you and giving you the turn', async () => {
    const [log = ''] = (await recorded('hooks')).logs;
    const phases = (await phasesOf(log)).join(' ');
    expect(phases).toMatch(/thinking.* needs-you.* your-turn.* thinking.* tool.* your-turn/);
    expect(phases).not.toMatch(/failed|thinking.* unknown/);
  });
};
