import type { OriginEvent } from '@tidepet/core';
import type { Projection, UsageOptions } from '@tidepet/plugin-api';
import { originOf, type EventStream } from '../eventStream.js';
import { GuardedFold } from '../fold.js';
import { pricedEvents } from '../prices/logPricer.js';
import { withViews } from './pluginViews.js';
import type { Summary } from './summary.js';
import { SummaryBuilder } from './summaryBuilder.js';

export interface SummariseOptions {
  /** What their `view` returns is added to the summary, from the same pass over the events. */
  readonly projections?: readonly Projection[] | undefined;
  /** False if nothing is writing the log. One with no end is then `unknown`, and not `running`. */
  readonly hasWriter?: boolean | undefined;
  /** For replies that were stored with no price. They come before the catalogue's. */
  readonly prices?: UsageOptions['prices'];
}

interface Folds {
  readonly summary: SummaryBuilder;
  readonly viewed: readonly GuardedFold[];
}

function startFolds(origin: OriginEvent, { projections = [] }: SummariseOptions): Folds {
  const withView = projections.filter((projection) => projection.view !== undefined);
  return {
    summary: new SummaryBuilder(origin),
    viewed: withView.map((projection) => new GuardedFold(projection, origin)),
  };
}

export async function summarise(
  stream: EventStream,
  options: SummariseOptions = {},
): Promise<Summary> {
  let folds: Folds | undefined;
  for await (const events of pricedEvents(stream, options.prices)) {
    if (events.length === 0) continue;
    folds ??= startFolds(originOf(events[0]), options);
    for (const event of events) folds.summary.add(event);
    for (const fold of folds.viewed) fold.add(events);
  }
  const { summary, viewed } = folds ?? startFolds(originOf(undefined), options);
  return withViews(summary.summary(options.hasWriter), viewed);
}
