import {
  PetError,
  TICKS_PER_SECOND,
  tickToMs,
  type EndedSpan,
  type FactEvent,
  type Span,
} from '@tidepet/core';
import { createLog, openLog, reopenLog, type OpenLogOptions } from '@tidepet/log';
import { systemClock, usageFact, type Clock } from '@tidepet/plugin-api';
import { LogCursor } from '@tidepet/projections';
import { LiveRecorder } from './liveRecorder.js';
import { ReactionStates } from './reactions/reactionStates.js';
import { MIN_REMEMBERED_IDS } from './recentSpanIds.js';
import type { Recorder, RecorderOptions } from './recorderTypes.js';

/** Longer than any span can stay open. */
const LOOK_BACK_TICKS = 24 * 3600 * TICKS_PER_SECOND;

interface RecentSpans {
  readonly ended: EndedSpan[];
  readonly open: Span[];
  readonly observedMs: number;
}

async function readRecentSpans(options: OpenLogOptions, endTick: number): Promise<RecentSpans> {
  const ended: EndedSpan[] = [];
  const open = new Map<string, Span>();
  let observedMs = 0;
  const reader = await openLog(options);
  try {
    const { position } = await reader.seek(Math.max(0, endTick - LOOK_BACK_TICKS));
    for await (const { events } of reader.read({ fromPosition: position })) {
      for (const event of events) {
        if (event.type === 'span-started') open.set(event.span.id, event.span);
        if (event.type === 'end') observedMs = Math.max(observedMs, event.durationMs);
        if (event.type !== 'span-ended') continue;
        open.delete(event.span.id);
        ended.push(event.span);
        observedMs = Math.max(observedMs, event.span.endMs);
      }
      if (ended.length > 2 * MIN_REMEMBERED_IDS) ended.splice(0, ended.length - MIN_REMEMBERED_IDS);
    }
  } finally {
    await reader.close();
  }
  return { ended, open: [...open.values()], observedMs };
}

async function readStates(
  log: OpenLogOptions,
  { plugins = [] }: RecorderOptions,
): Promise<{ states: ReactionStates; usageFacts: FactEvent[] }> {
  const reader = await openLog(log);
  try {
    const states = new ReactionStates(plugins, reader.origin);
    const usageFacts: FactEvent[] = [];
    await new LogCursor(reader).read({}, ({ events }) => {
      states.add(events);
      for (const event of events) if (usageFact.is(event)) usageFacts.push(event);
    });
    return { states, usageFacts };
  } finally {
    await reader.close();
  }
}

async function resume(
  log: OpenLogOptions,
  clock: Clock,
  options: RecorderOptions,
): Promise<LiveRecorder> {
  const writer = await reopenLog(log);
  const lastMs = tickToMs(writer.endTick);
  const reading = Promise.all([readRecentSpans(log, writer.endTick), readStates(log, options)]);
  const [{ ended, open, observedMs }, { states, usageFacts }] = await reading.catch(
    async (error) => {
      await writer.close();
      throw error;
    },
  );
  const abandoned = open.map((span): EndedSpan => {
    return { ...span, endMs: Math.max(span.startMs, lastMs), outcome: 'unknown' };
  });
  const earliestMs = Math.max(tickToMs(writer.endTick + 1), observedMs + 1);
  const recorder = new LiveRecorder(writer, clock, options, earliestMs);
  recorder.resume(ended, abandoned, observedMs);
  for (const fact of usageFacts) recorder.usage.restore(fact);
  recorder.startReactions(states);
  await recorder.flush().catch(() => recorder.close());
  return recorder;
}

async function begin(clock: Clock, options: RecorderOptions): Promise<LiveRecorder> {
  const { store, name, codec, format, labels = {}, wild = false, onNotice } = options;
  const startedAtEpochMs = options.startedAtEpochMs ?? clock.epochMs();
  const pet = {
    expressionVersion: 2,
    timing: 'arrival',
    wild,
    format,
    labels,
    startedAtEpochMs,
  } as const;
  const birth = { type: 'birth', pet } as const;
  const recorder = new LiveRecorder(
    await createLog({ store, name, codec, birth, onNotice }),
    clock,
    options,
  );
  recorder.startReactions(new ReactionStates(options.plugins ?? [], birth));
  return recorder;
}

export async function openLiveRecorder(options: RecorderOptions): Promise<LiveRecorder> {
  const { store, name, resumeCodecs, onNotice, clock = systemClock } = options;
  try {
    return await begin(clock, options);
  } catch (error) {
    const exists = error instanceof PetError && error.code === 'log-exists';
    if (!exists || resumeCodecs === undefined) throw error;
    return resume({ store, name, codecs: resumeCodecs, onNotice }, clock, options);
  }
}

/** Starts a live log, or with `resumeCodecs` takes up one that exists. */
export function openRecorder(options: RecorderOptions): Promise<Recorder> {
  return openLiveRecorder(options);
}
