import {
  CHANNELS,
  compilePetTelemetry,
  compileSpans,
  createRandom,
  type Bucket,
  type EndedSpan,
  type EventV1,
  type LogEvent,
} from '@tidepet/core';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
export const EVENTS_PER_SECOND = 3;

const SEED = 9;
const LONGEST_SPAN_MS = 1600;
const FAILURE_SHARE = 0.03;
const AGENTS = 5;
const NAMES = 40;
const LABELS = ['Bash', 'Read', 'Edit', 'mcp'];

/** Three spans in each second, at random times within it, in order of their start. */
export function* busySpans(durationMs: number): Generator<EndedSpan, void> {
  const random = createRandom(SEED);
  const pick = <Item>(items: readonly Item[]): Item =>
    items[Math.floor(random() * items.length)] as Item;
  const hash = (digits: number): string =>
    Math.floor(random() * 16 ** digits)
      .toString(16)
      .padStart(digits, '0');
  const agents = Array.from({ length: AGENTS }, () => hash(8));
  const names = Array.from({ length: NAMES }, () => hash(8));
  for (let secondMs = 0; secondMs < durationMs; secondMs += 1000) {
    const startsMs = Array.from({ length: EVENTS_PER_SECOND }, () => secondMs + random() * 1000);
    for (const startMs of startsMs.sort((left, right) => left - right)) {
      yield {
        id: hash(6) + hash(6),
        nameHash: pick(names),
        agentId: pick(agents),
        channel: pick(CHANNELS),
        startMs,
        isToolCall: true,
        label: pick(LABELS),
        isWaiting: false,
        isContinuation: false,
        isContainer: false,
        endMs: Math.min(durationMs, startMs + random() * LONGEST_SPAN_MS),
        outcome: random() < FAILURE_SHARE ? 'failed' : 'ok',
      };
    }
  }
}

/** The same work as event-v1 objects. */
export function busyEvents(durationMs: number): EventV1[] {
  return Array.from(busySpans(durationMs), (span, index) => ({
    schemaVersion: 1,
    id: `event-${index}`,
    traceId: 'busy',
    name: span.nameHash,
    startTime: span.startMs,
    endTime: span.endMs,
    agentId: span.agentId,
    category: span.channel,
    status: span.outcome === 'failed' ? 'error' : 'success',
    attributes: {},
  }));
}

/** The same work as a tape, of at most a day. */
export function busyTape(durationMs: number): Bucket[] {
  return compilePetTelemetry(busyEvents(durationMs), durationMs);
}

/** The same work as a log's events, from the birth to the end, as an import gives them. */
export function* busyLog(durationMs: number): Generator<LogEvent, void> {
  yield {
    type: 'birth',
    pet: { expressionVersion: 2, wild: false, format: 'event-v1', timing: 'recorded', labels: {} },
  };
  yield* compileSpans([...busySpans(durationMs)], durationMs);
}
