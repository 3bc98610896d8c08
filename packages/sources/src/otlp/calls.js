import { toolWork } from '../tools/toolWork.js';
/** Agents also report the decisions that their rules make, which take less time than this. */
const SHORTEST_WAIT_MS = 500;
/** Telemetry often leaves out a call's arguments. Without them, a repeat is no sign of a loop. */
export function callWork(id, name, details) {
    const work = toolWork(id, name, details);
    return details === undefined ? { ...work, isContinuation: true } : work;
}
/** Reports the time in which a person decided whether a call may run. */
export function reportWait(sink, { id, agentId }, { startMs, endMs }) {
    if (startMs === undefined || endMs === undefined || endMs - startMs < SHORTEST_WAIT_MS)
        return;
    const wait = { id: `${id} wait`, channel: 'human', isWaiting: true, agentId };
    sink.whole(wait, { outcome: 'ok', startMs, endMs });
}
