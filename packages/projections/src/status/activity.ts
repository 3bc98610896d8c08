import {
  BUCKET_MS,
  type Bucket,
  type Channel,
  type LogEvent,
  type PetIdentity,
} from '@tidepet/core';
import type { Projection } from '@tidepet/plugin-api';
import { endingProjection, type Ending } from '../summary/outcome.js';
import { countErrors, NO_ERRORS, type ErrorCount } from './errorCount.js';
import { phaseProjection, type PhaseState } from './phase.js';

/** What a log's latest events say of its pet. Times are on the log's clock. */
export interface Activity {
  readonly pet: PetIdentity;
  readonly isEnded: boolean;
  readonly channel: Channel | null;
  readonly agentCount: number;
  readonly lastActiveMs: number;
  /** Set while the latest buckets all show a wait for a person. */
  readonly waitingSinceMs: number | undefined;
  /** Of the latest bucket. A gap in the sequence ends a wait. */
  readonly lastSequence: number;
  readonly work: PhaseState;
  readonly ending: Ending;
  /** Null when the fold skipped the start of the log. */
  readonly errors: ErrorCount | null;
}

function activeAt(activity: Activity, atMs: number): Activity {
  return { ...activity, isEnded: false, lastActiveMs: Math.max(activity.lastActiveMs, atMs) };
}

function withBucket(activity: Activity, bucket: Bucket): Activity {
  const { sequence, simTimeMs, waiting, observed, channel, agentIds } = bucket;
  const earlierWaitMs =
    sequence === activity.lastSequence + 1 ? activity.waitingSinceMs : undefined;
  // A live bucket holds what happened in the slot before its own.
  const waitingSinceMs = waiting ? (earlierWaitMs ?? simTimeMs - BUCKET_MS) : undefined;
  const next = { ...activity, isEnded: false, waitingSinceMs, lastSequence: sequence };
  if (observed === 0) return next;
  return { ...activeAt(next, simTimeMs), channel, agentCount: agentIds.length };
}

function withEvent(activity: Activity, event: LogEvent): Activity {
  switch (event.type) {
    case 'bucket':
      return withBucket(activity, event.bucket);
    case 'span-started': {
      const { startMs, isContainer, channel } = event.span;
      return { ...activeAt(activity, startMs), channel: isContainer ? activity.channel : channel };
    }
    case 'span-ended':
      return activeAt(activity, event.span.endMs);
    case 'touch':
    case 'resume':
      return { ...activity, isEnded: false };
    case 'end':
      return { ...activity, isEnded: true, lastActiveMs: event.durationMs };
    default:
      return activity;
  }
}

function evolve(activity: Activity, event: LogEvent): Activity {
  const next = withEvent(activity, event);
  const work = phaseProjection.evolve(activity.work, event);
  const errors = activity.errors && countErrors(activity.errors, event);
  const ending = endingProjection.evolve(activity.ending, event);
  const isSame = work === next.work && errors === next.errors && ending === next.ending;
  return isSame ? next : { ...next, work, errors, ending };
}

/** The part of a pet's status that its log can give. */
export const statusProjection: Projection<Activity> = {
  name: 'status',
  initial: (origin) => ({
    pet: origin.pet,
    isEnded: false,
    channel: null,
    agentCount: 0,
    lastActiveMs: 0,
    waitingSinceMs: undefined,
    lastSequence: -1,
    work: phaseProjection.initial(origin),
    ending: endingProjection.initial(origin),
    errors: NO_ERRORS,
  }),
  evolve,
};
