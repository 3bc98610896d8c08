import type { LogEvent, OriginEvent } from '@tidepet/core';
import { createMemoryStore } from '@tidepet/log';
import { openRecorder, summarise, VirtualClock, type Projection } from '@tidepet/runtime';
import { check, checkEqual, contractCase, type ContractCase } from '../contract.js';
import { eventsIn, plainCodec, recordSampleWork } from './sampleRun.js';
import { contentsOf, hasPrivateFields } from './stateContents.js';

export interface ProjectionContractOptions {
  /** A log to fold, from its birth, such as one with the facts that it reads. Defaults to a sample. */
  readonly events?: readonly LogEvent[] | undefined;
}

async function sampleEvents(): Promise<LogEvent[]> {
  const clock = new VirtualClock();
  const log = { store: createMemoryStore(), name: 'sample' };
  const recorder = await openRecorder({ ...log, codec: plainCodec, format: 'live', clock });
  await recordSampleWork(recorder, clock);
  await recorder.close();
  return eventsIn(log);
}

function foldedEvents(events: readonly LogEvent[]): LogEvent[] {
  return events.slice(1).filter(({ type }) => type !== 'checkpoint');
}

/** A state and its view, which may show what a closure or a private field holds. */
function copyOf<State>(projection: Projection<State>, state: State): unknown {
  try {
    return contentsOf([state, projection.view?.(state)]).copy;
  } catch {
    // Another case reports a view that throws.
    return contentsOf(state).copy;
  }
}

/** The initial state and each later one, as copies. It fails if a step changes what it was given. */
function statesOf<State>(projection: Projection<State>, events: readonly LogEvent[]): unknown[] {
  let state = projection.initial(events[0] as OriginEvent);
  const states = [copyOf(projection, state)];
  for (const event of foldedEvents(events)) {
    const given = contentsOf(event).copy;
    const next = projection.evolve(state, event);
    checkEqual(
      copyOf(projection, state),
      states.at(-1),
      `the old state, after a ${event.type} event`,
    );
    checkEqual(contentsOf(event).copy, given, 'the event');
    check(next !== undefined || state === undefined, `a ${event.type} event gave no state`);
    state = next;
    states.push(copyOf(projection, state));
  }
  return states;
}

/** A pure fold makes a new object when something changes. An accumulator keeps one to the end. */
function checkNoAccumulator<State>(
  projection: Projection<State>,
  events: readonly LogEvent[],
): void {
  const first = projection.initial(events[0] as OriginEvent);
  const hidden = [...contentsOf(first).objects].filter(hasPrivateFields);
  const last = foldedEvents(events).reduce(
    (state, event) => projection.evolve(state, event),
    first,
  );
  const { objects } = contentsOf(last);
  const kept = hidden.find((object) => objects.has(object));
  check(
    kept === undefined,
    `the first and the last state share one ${kept?.constructor.name}, whose private fields may ` +
      'have changed in place. Return a new one, or pass `events` that make the projection do so',
  );
}

async function checkView(projection: Projection, events: readonly LogEvent[]): Promise<void> {
  const plain = await summarise([events]);
  const { notes } = await summarise([events], { projections: [projection] });
  check(notes.length === plain.notes.length, notes.at(-1) ?? '');
}

/** What every projection must do, so that seeking and trimming give true states. */
export function projectionContract<State>(
  projection: Projection<State>,
  options: ProjectionContractOptions = {},
): ContractCase[] {
  const eventsOf = async (): Promise<readonly LogEvent[]> => options.events ?? sampleEvents();
  return [
    contractCase('changes neither an old state nor an event', async () => {
      const events = await eventsOf();
      statesOf(projection, events);
      checkNoAccumulator(projection, events);
    }),
    contractCase('gives the same states for the same events', async () => {
      const events = await eventsOf();
      checkEqual(statesOf(projection, events), statesOf(projection, events), 'states');
    }),
    contractCase('starts from the checkpoint of a trimmed log', async () => {
      const events = await sampleEvents();
      statesOf(projection, events.slice(events.findIndex(({ type }) => type === 'checkpoint')));
    }),
    contractCase('has a view that can be shown, of an empty log too', async () => {
      const events = await eventsOf();
      await checkView(projection, events.slice(0, 1));
      await checkView(projection, events);
    }),
  ];
}
