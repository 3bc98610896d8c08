import { limitFact, type Projection } from '@tidepet/plugin-api';
import { LoopFinder } from '@tidepet/projections';

interface Loops {
  /** It changes in place, so this projection serves a live run and not a playhead. */
  readonly finder: LoopFinder;
  /** Of the first loop. It is undefined until there is one. */
  readonly repeats?: number | undefined;
}

export const firstLoopProjection: Projection<Loops> = {
  name: 'tidepet.first-loop',
  initial: () => ({ finder: new LoopFinder() }),
  evolve(loops, event) {
    if (event.type !== 'span-ended' || loops.repeats !== undefined) return loops;
    const { finder } = loops;
    finder.add(event.span);
    return finder.count === 0 ? loops : { finder, repeats: finder.largest[0]?.repeats };
  },
};

/** The limits that a log has been told of, so that a resumed one raises no alert twice. */
export const passedLimitsProjection: Projection<readonly string[]> = {
  name: 'tidepet.passed-limits',
  initial: () => [],
  evolve(reasons, event) {
    const isNew = limitFact.is(event) && !reasons.includes(event.data.reason);
    return isNew ? [...reasons, event.data.reason] : reasons;
  },
};
