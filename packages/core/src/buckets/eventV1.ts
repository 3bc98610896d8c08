import { Fields, isNumberIn } from '../errors/fields.js';
import { isRecord, type Place } from '../errors/petError.js';
import { MAX_AGENT_ID_UNITS } from '../model/bucket.js';
import { CHANNELS, type Channel } from '../model/channels.js';

const STATUSES = ['pending', 'running', 'success', 'error', 'unknown'] as const;
const NOBODY = new Set(['', 'unknown', 'unattributed']);

/** The CodeWhale pet's input. Times are milliseconds from the trace's origin. */
export interface EventV1 {
  readonly schemaVersion: 1;
  readonly id: string;
  readonly traceId: string;
  readonly parentId?: string | undefined;
  readonly name: string;
  readonly startTime: number;
  readonly endTime: number;
  readonly agentId: string;
  readonly category: Channel;
  readonly status: (typeof STATUSES)[number];
  readonly attributes: Readonly<Record<string, unknown>>;
  readonly openEnded?: boolean | undefined;
}

/** What an event's status and attributes mean to the pet. */
export interface EventV1Meaning {
  readonly endMs: number;
  /** Empty when the event names no real agent. */
  readonly agentId: string;
  readonly failedAtMs: number | undefined;
  readonly isWaiting: boolean;
  readonly isContinuation: boolean;
  readonly isContainer: boolean;
}

/** Checks an event, and returns the same object. */
export function readEventV1(value: unknown, place?: Place): EventV1 {
  const fields = new Fields(value, 'invalid-event', place);
  fields.exactly('schemaVersion', 1);
  fields.text('id');
  fields.text('traceId');
  fields.text('name');
  fields.text('agentId', 0, MAX_AGENT_ID_UNITS);
  fields.number('endTime', fields.number('startTime', 0, Number.MAX_VALUE), Number.MAX_VALUE);
  fields.oneOf('category', CHANNELS);
  fields.oneOf('status', STATUSES);
  if (!isRecord(fields.raw('attributes'))) throw fields.fault('attributes', 'an object');
  return value as EventV1;
}

function failureOf(event: EventV1): number | undefined {
  if (event.category !== 'error' && event.status !== 'error') return undefined;
  const onsetMs = event.attributes['whalesong.error_onset_ms'];
  return isNumberIn(onsetMs, 0, Number.MAX_VALUE) ? onsetMs : event.startTime;
}

export function interpretEventV1(event: EventV1): EventV1Meaning {
  const { attributes, status } = event;
  const isUnfinished = status === 'pending' || status === 'running';
  return {
    endMs: event.openEnded === true ? event.startTime : event.endTime,
    agentId: NOBODY.has(event.agentId) ? '' : event.agentId,
    failedAtMs: failureOf(event),
    isWaiting:
      event.category === 'human' && (isUnfinished || attributes['whalesong.waiting'] === true),
    isContinuation: attributes['whalesong.continuation'] === true,
    isContainer:
      attributes['whalesong.container'] === true || attributes['codewhale.container'] === true,
  };
}
