import { Fields, isNumberIn } from '../errors/fields.js';
import { isRecord } from '../errors/petError.js';
import { MAX_AGENT_ID_UNITS } from '../model/bucket.js';
import { CHANNELS, isChannel } from '../model/channels.js';
const STATUSES = ['pending', 'running', 'success', 'error', 'unknown'];
/** Named reads, since `Fields` looks keys up by variable, which is several times slower. */
function faultOf(event) {
    const { agentId, startTime } = event;
    if (event.schemaVersion !== 1)
        return ['schemaVersion', '1'];
    if (typeof event.id !== 'string')
        return ['id', 'a string'];
    if (typeof event.traceId !== 'string')
        return ['traceId', 'a string'];
    if (typeof event.name !== 'string')
        return ['name', 'a string'];
    if (typeof agentId !== 'string' || agentId.length > MAX_AGENT_ID_UNITS) {
        return ['agentId', `a string of 0 to ${MAX_AGENT_ID_UNITS} units`];
    }
    if (!isNumberIn(startTime, 0, Number.MAX_VALUE))
        return ['startTime', 'a number, at least 0'];
    if (!isNumberIn(event.endTime, startTime, Number.MAX_VALUE)) {
        return ['endTime', `a number, at least ${startTime}`];
    }
    if (!isChannel(event.category))
        return ['category', `one of ${CHANNELS.join(', ')}`];
    if (!STATUSES.includes(event.status))
        return ['status', `one of ${STATUSES.join(', ')}`];
    return isRecord(event.attributes) ? undefined : ['attributes', 'an object'];
}
/** Checks an event, and returns the same object. */
export function readEventV1(value, place) {
    const fault = faultOf(isRecord(value) ? value : {});
    if (fault === undefined)
        return value;
    throw new Fields(value, 'invalid-event', place).fault(...fault);
}
function isNobody(agentId) {
    return agentId === 'unknown' || agentId === 'unattributed';
}
function failureOf(event) {
    if (event.category !== 'error' && event.status !== 'error')
        return undefined;
    const onsetMs = event.attributes['whalesong.error_onset_ms'];
    return isNumberIn(onsetMs, 0, Number.MAX_VALUE) ? onsetMs : event.startTime;
}
export function interpretEventV1(event) {
    const { attributes, status } = event;
    const isUnfinished = status === 'pending' || status === 'running';
    return {
        endMs: event.openEnded === true ? event.startTime : event.endTime,
        agentId: isNobody(event.agentId) ? '' : event.agentId,
        failedAtMs: failureOf(event),
        isWaiting: event.category === 'human' && (isUnfinished || attributes['whalesong.waiting'] === true),
        isContinuation: attributes['whalesong.continuation'] === true,
        isContainer: attributes['whalesong.container'] === true || attributes['codewhale.container'] === true,
    };
}
