import { originOf } from '../eventStream.js';
import { Fold, GuardedFold } from '../fold.js';
import { withViews } from './pluginViews.js';
import { SummaryBuilder } from './summaryBuilder.js';
/**
 * It changes its state in place, since a copy for each event would make a long log slow. So it
 * serves a pass from start to end, and not a playhead that goes back.
 */
export const summaryProjection = {
    name: 'summary',
    initial: (origin) => new SummaryBuilder(origin),
    evolve(builder, event) {
        builder.add(event);
        return builder;
    },
};
function startFolds(origin, { projections = [] }) {
    const withView = projections.filter((projection) => projection.view !== undefined);
    return {
        summary: new Fold(summaryProjection, origin),
        viewed: withView.map((projection) => new GuardedFold(projection, origin)),
    };
}
export async function summarise(stream, options = {}) {
    let folds;
    for await (const events of stream) {
        if (events.length === 0)
            continue;
        folds ??= startFolds(originOf(events[0]), options);
        folds.summary.add(events);
        for (const fold of folds.viewed)
            fold.add(events);
    }
    const { summary, viewed } = folds ?? startFolds(originOf(undefined), options);
    return withViews(summary.state.summary(), viewed);
}
