import { hasSucceeded, testsOf, type RunFigures } from '@tidepet/projections/history';
import type { PackedRun } from '../packLog.js';

const MAX_REPLAYS = 24;
const MAX_REPLAY_BYTES = 1_500_000;

function largestFirst<Run>(runs: readonly Run[], figureOf: (run: Run) => number | null): Run[] {
  const figured = runs.filter((run) => figureOf(run) !== null);
  return figured.sort((left, right) => Number(figureOf(right)) - Number(figureOf(left)));
}

/** One of each in turn: the latest that did not succeed, the costliest, the longest and the latest. */
function mostWanted<Run extends RunFigures>(newestFirst: readonly Run[]): Run[] {
  const lists = [
    newestFirst.filter((run) => hasSucceeded(run) === false || testsOf(run) === 'failed'),
    largestFirst(
      newestFirst,
      ({ usage }) => (usage?.assumedCostUsd ?? usage?.pricedCostUsd) || null,
    ),
    largestFirst(newestFirst, ({ durationMs }) => durationMs),
    newestFirst,
  ];
  const turns = newestFirst
    .slice(0, MAX_REPLAYS)
    .flatMap((_, place) => lists.flatMap((list) => list.slice(place, place + 1)));
  return [...new Set(turns)].slice(0, MAX_REPLAYS);
}

/** Packs the runs that are most worth watching, as far as they fit. `pack` may give up on one. */
export async function chooseReplays<Run extends RunFigures>(
  newestFirst: readonly Run[],
  pack: (run: Run) => Promise<PackedRun | undefined>,
): Promise<Map<Run, PackedRun>> {
  const replays = new Map<Run, PackedRun>();
  let bytesLeft = MAX_REPLAY_BYTES;
  for (const run of mostWanted(newestFirst)) {
    const packed = await pack(run);
    const bytes = JSON.stringify(packed ?? null).length;
    if (packed === undefined || bytes > bytesLeft) continue;
    replays.set(run, packed);
    bytesLeft -= bytes;
  }
  return replays;
}
