import type { Source, SourceReader, WorkSink } from '@tidepet/runtime';
import { withDistinctCalls } from '../distinctCalls.js';
import type { Counted } from '../turnFacts.js';
import { epochMsOf, fieldsOf, type Fields } from '../values.js';
import { hookClues, splitHookRuns } from './hookClues.js';
import { HookSession } from './hookSession.js';

/** Tells the session what one event means. Returns false for an event that it does not know. */
export type EventReader = (event: Fields) => boolean;

/** How one agent words its hook events. */
export interface HookDialect extends Pick<
  Source,
  'name' | 'builtInTools' | 'isImitated' | 'clues' | 'splitRuns'
> {
  readonly counted?: readonly Counted[];
  recognises(event: Fields): boolean;
  createEventReader(session: HookSession, sink: WorkSink): EventReader;
}

function createReader(dialect: HookDialect, sink: WorkSink): SourceReader {
  const session = new HookSession(sink, dialect.counted);
  const readEvent = dialect.createEventReader(session, sink);
  return {
    read(record) {
      const event = fieldsOf(record);
      const givenMs = epochMsOf(event.timestamp);
      if (givenMs !== undefined) sink.sawTime(givenMs);
      session.atMs = givenMs ?? sink.nowMs();
      return readEvent(event);
    },
    finish: () => session.finish(),
  };
}

export function hookSource(dialect: HookDialect): Source {
  return {
    name: dialect.name,
    builtInTools: dialect.builtInTools ?? [],
    recognises: (record) => dialect.recognises(fieldsOf(record)),
    isImitated: dialect.isImitated ?? false,
    createReader: withDistinctCalls((sink) => createReader(dialect, sink), {
      mayBeResent: (record) => fieldsOf(record).timestamp === undefined,
    }),
    route: 'hooks',
    clues: dialect.clues ?? hookClues,
    splitRuns: dialect.splitRuns ?? splitHookRuns,
  };
}
