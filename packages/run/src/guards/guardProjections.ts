import { limitFact, usageFact, type Projection } from '@tidepet/plugin-api';

/** The limits that a log has been told of, so that a resumed one raises no alert twice. */
export const passedLimitsProjection: Projection<readonly string[]> = {
  name: 'tidepet.passed-limits',
  initial: () => [],
  evolve(reasons, event) {
    const isNew = limitFact.is(event) && !reasons.includes(event.data.reason);
    return isNew ? [...reasons, event.data.reason] : reasons;
  },
};

/** The listed models whose prices have been assumed for the run's own. */
export const assumedFromProjection: Projection<readonly string[]> = {
  name: 'tidepet.assumed-from',
  initial: () => [],
  evolve(models, event) {
    const model = usageFact.is(event) ? event.data.assumedFrom : undefined;
    return model === undefined || models.includes(model) ? models : [...models, model];
  },
};
