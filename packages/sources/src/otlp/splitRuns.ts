import type { RunRecord } from '@tidepet/plugin-api';
import { firstIdOf } from './attributes.js';
import type { OtlpConvention } from './convention.js';
import { isAgentSpan } from './genAiSpans.js';
import type { OtlpItem, OtlpSpan } from './items.js';
import { itemsIn, OtlpBatch } from './request.js';

const RUN_KEYS = ['gen_ai.conversation.id', 'session.id', 'conversation.id'];

type Place = Omit<RunRecord, 'record'>;

function placeByAgent(item: OtlpItem, convention: OtlpConvention): Place | undefined {
  if (!convention.tellsOfWork(item)) return undefined;
  const named = convention.runOf(item);
  const run = named && { ...named, agent: convention.agent };
  if (item.signal === 'logs') return run;
  const { traceId } = item;
  return run ? { isRunCertain: true, ...run, traceId } : { runId: traceId, traceId };
}

/** The item whose run this one shares: itself or, for a span that lacks one, the next of its trace. */
function placerOf(
  items: readonly OtlpItem[],
  index: number,
  convention: OtlpConvention,
): OtlpItem | undefined {
  const item = items[index];
  if (item?.signal !== 'traces' || !convention.lacksRun?.(item)) return item;
  const namesRun = (other: OtlpItem): boolean => {
    const isOfTrace = other.signal === 'traces' && other.traceId === item.traceId;
    return isOfTrace && convention.tellsOfWork(other) && convention.runOf(other) !== undefined;
  };
  return items.find((other, at) => at > index && namesRun(other)) ?? items.find(namesRun);
}

/** The trace of an unknown agent is in the run that any of its spans names. */
function traceRecord(traceId: string, spans: readonly OtlpSpan[]): RunRecord {
  const runIds = spans.map(({ attributes, resource }) => {
    return firstIdOf(attributes, RUN_KEYS) ?? firstIdOf(resource, RUN_KEYS);
  });
  return {
    traceId,
    runId: runIds.find(Boolean) ?? traceId,
    isIncidental: !spans.some(isAgentSpan),
    record: new OtlpBatch(spans),
  };
}

/** Divides a request by run and by trace, and leaves out what no reader has a use for. */
export function splitRuns(request: unknown, conventions: readonly OtlpConvention[]): RunRecord[] {
  const parts = new Map<string, { readonly place: Place; readonly items: OtlpItem[] }>();
  const otherTraces = new Map<string, OtlpSpan[]>();
  const all = itemsIn(request);
  for (const [index, item] of all.entries()) {
    const convention = conventions.find((candidate) => candidate.claims(item));
    const placer = convention && placerOf(all, index, convention);
    const place = placer && placeByAgent(placer, convention);
    if (place !== undefined) {
      const key = JSON.stringify(place);
      const part = parts.get(key) ?? { place, items: [] };
      part.items.push(item);
      parts.set(key, part);
    } else if (convention === undefined && item.signal === 'traces') {
      const spans = otherTraces.get(item.traceId) ?? [];
      spans.push(item);
      otherTraces.set(item.traceId, spans);
    }
  }
  return [
    ...[...parts.values()].map(({ place, items }) => ({ ...place, record: new OtlpBatch(items) })),
    ...[...otherTraces].map(([traceId, spans]) => traceRecord(traceId, spans)),
  ];
}
