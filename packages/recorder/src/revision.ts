import {
  JUDGED_ACTIVITIES,
  knownActivities,
  type CallActivities,
  type Verdict,
} from '@tidepet/core';
import type { WorkSink } from '@tidepet/plugin-api';

export type Revision = Parameters<WorkSink['revise']>[1];

/** Between two routes that each saw a part, a failure outweighs a pass, and a pass a guess. */
const WEIGHTS: Readonly<Record<Verdict, number>> = { unknown: 0, passed: 1, failed: 2 };

/** Whether another route, or the call's own end, could still tell more of it. */
export function isRevisable({ activities, verdicts }: CallActivities): boolean {
  return activities?.length === 0 || verdicts !== undefined;
}

/** What a call did, given what is stored and what is told now. Undefined if that is no news. */
export function revised(stored: CallActivities, revision: Revision): CallActivities | undefined {
  const told = knownActivities(revision.activities, revision.verdicts);
  if (!told.activities?.length) return undefined;
  if (!stored.activities?.length) return told;
  // A command such as `make ci` has a verdict for tests before its output shows that it ran any.
  const mayTest = stored.verdicts?.test !== undefined && !stored.activities.includes('test');
  if (mayTest && told.activities.includes('test')) return told;
  // Calls with no ids are matched by their order, so this may be another command.
  if (String(stored.activities) !== String(told.activities)) return undefined;
  const news = JUDGED_ACTIVITIES.flatMap((name): [string, Verdict][] => {
    const [was, is] = [stored.verdicts?.[name], told.verdicts?.[name]];
    if (is === undefined || is === was) return [];
    return revision.isJudgedInFull || WEIGHTS[is] > WEIGHTS[was ?? 'unknown'] ? [[name, is]] : [];
  });
  if (news.length === 0) return undefined;
  return {
    activities: stored.activities,
    verdicts: { ...stored.verdicts, ...Object.fromEntries(news) },
  };
}
