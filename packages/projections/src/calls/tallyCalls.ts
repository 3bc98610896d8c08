import type { EndedSpan } from '@tidepet/core';
import type { Projection, ProjectionView } from '@tidepet/plugin-api';
import { callsProjection, correctionOf, evolveCalls, type Calls } from './calls.js';

export interface TallyOptions<Total> {
  readonly name: string;
  readonly initial: () => Total;
  /** Adds a call that has ended or, when `sign` is -1, takes it back. It must not change `total`. */
  readonly add: (total: Total, call: EndedSpan, sign: 1 | -1) => Total;
  readonly view?: ((total: Total) => ProjectionView | undefined) | undefined;
}

export interface CallTally<Total> {
  readonly total: Total;
  readonly calls: Calls;
}

/** A projection of ended tool calls. A corrected call is taken back, and added as it really was. */
export function tallyCalls<Total>(options: TallyOptions<Total>): Projection<CallTally<Total>> {
  const { name, initial, add, view } = options;
  return {
    name,
    initial: (origin) => ({ total: initial(), calls: callsProjection.initial(origin) }),
    evolve(state, event) {
      let { total } = state;
      const correction = correctionOf(state.calls, event);
      if (correction?.before.isToolCall) {
        total = add(add(total, correction.before, -1), correction.after, 1);
      } else if (event.type === 'span-ended' && event.span.isToolCall) {
        total = add(total, event.span, 1);
      }
      const calls = evolveCalls(state.calls, event);
      return total === state.total && calls === state.calls ? state : { total, calls };
    },
    equals: (left, right) => left.total === right.total,
    ...(view && { view: (state) => view(state.total) }),
  };
}
