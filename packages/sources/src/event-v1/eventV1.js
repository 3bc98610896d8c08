import { interpretEventV1, readEventV1 } from '@tidepet/core';
import { RecentMap } from '../shared/recentMap.js';
import { fieldsOf, textOf } from '../shared/values.js';
import { ALL_TOOLS } from '../tools/knownTools.js';
function toolNameOf(event) {
    const { attributes, category, name } = event;
    const named = fieldsOf(event).tool ?? attributes['gen_ai.tool.name'] ?? attributes['tool.name'];
    return textOf(named) ?? (category === 'tool' ? name : undefined);
}
function pieceOf(record) {
    const event = readEventV1(record);
    const { endMs, failedAtMs, agentId, isWaiting, isContinuation, isContainer } = interpretEventV1(event);
    const { traceId, parentId, status, category: channel, name: loopName } = event;
    const ended = status === 'success' ? 'ok' : 'unknown';
    return {
        work: {
            agentId,
            isWaiting,
            isContinuation,
            isContainer,
            id: `${traceId} ${event.id}`,
            channel,
            loopName,
            toolName: toolNameOf(event),
        },
        parentId: typeof parentId === 'string' ? `${traceId} ${parentId}` : undefined,
        isUnfinished: status === 'pending' || status === 'running',
        outcome: failedAtMs === undefined ? ended : 'failed',
        startMs: event.startTime,
        endMs,
        failedAtMs,
    };
}
function isContainer({ work }, isParent) {
    return work.isContainer === true || (work.channel === 'orchestration' && isParent);
}
function recognises(record) {
    const event = fieldsOf(record);
    return 'schemaVersion' in event && ('traceId' in event || 'startTime' in event);
}
function readerOf(take) {
    return {
        read(record) {
            if (!recognises(record))
                return false;
            take(pieceOf(record));
            return true;
        },
    };
}
/** In a file, a later event replaces an earlier one, so nothing is known until the end. */
function fileReader(sink) {
    const latest = new Map();
    function finish() {
        const pieces = [...latest.values()];
        const parentIds = new Set(pieces.map((piece) => piece.parentId));
        pieces.sort((left, right) => (left.work.id < right.work.id ? -1 : 1));
        sink.sawTime(0);
        for (const piece of pieces) {
            if (!isContainer(piece, parentIds.has(piece.work.id)))
                sink.whole(piece.work, piece);
        }
    }
    return { ...readerOf((piece) => latest.set(piece.work.id, piece)), finish };
}
function liveReader(sink) {
    const parentIds = new RecentMap();
    return readerOf((piece) => {
        if (piece.parentId !== undefined)
            parentIds.set(piece.parentId, true);
        const isParent = parentIds.get(piece.work.id) === true;
        const work = { ...piece.work, isContainer: isContainer(piece, isParent) };
        if (piece.isUnfinished && piece.outcome !== 'failed')
            sink.start(work, piece.startMs);
        else
            sink.whole(work, piece);
    });
}
function splitRuns(record) {
    return recognises(record) ? [{ runId: readEventV1(record).traceId, record }] : [];
}
export const eventV1 = {
    name: 'event-v1',
    builtInTools: ALL_TOOLS,
    hasRelativeTimes: true,
    recognises,
    createReader: (sink) => (sink.isLive ? liveReader(sink) : fileReader(sink)),
    splitRuns,
};
