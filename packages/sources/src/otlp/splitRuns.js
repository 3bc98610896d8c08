import { firstIdOf } from './attributes.js';
import { isAgentSpan } from './genAiSpans.js';
import { itemsIn, OtlpBatch } from './request.js';
const RUN_KEYS = ['gen_ai.conversation.id', 'session.id', 'conversation.id'];
function placeByAgent(item, convention) {
    if (!convention.tellsOfWork(item))
        return undefined;
    const run = convention.runOf(item);
    if (item.signal === 'logs')
        return run;
    const { traceId } = item;
    return run ? { ...run, traceId, isRunCertain: true } : { runId: traceId, traceId };
}
/** The trace of an unknown agent is in the run that any of its spans names. */
function traceRecord(traceId, spans) {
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
export function splitRuns(request, conventions) {
    const parts = new Map();
    const otherTraces = new Map();
    for (const item of itemsIn(request)) {
        const convention = conventions.find((candidate) => candidate.claims(item));
        const place = convention && placeByAgent(item, convention);
        if (place !== undefined) {
            const key = JSON.stringify(place);
            const part = parts.get(key) ?? { place, items: [] };
            part.items.push(item);
            parts.set(key, part);
        }
        else if (convention === undefined && item.signal === 'traces') {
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
