import { interpretEventV1, readEventV1, type EventV1, type Outcome } from '@tidepet/core';
import type { RunRecord, Source, SourceReader, Work, WorkSink } from '@tidepet/runtime';
import { ALL_TOOLS, fieldsOf, RecentMap, textOf } from '../kit/index.js';

/** An event without its attributes, which may be large. */
interface Piece {
  readonly work: Work & { readonly id: string };
  readonly parentId: string | undefined;
  readonly isUnfinished: boolean;
  readonly outcome: Outcome;
  readonly startMs: number;
  readonly endMs: number;
  readonly failedAtMs: number | undefined;
}

function toolNameOf(event: EventV1): string | undefined {
  const { attributes, category, name } = event;
  const named = fieldsOf(event).tool ?? attributes['gen_ai.tool.name'] ?? attributes['tool.name'];
  return textOf(named) ?? (category === 'tool' ? name : undefined);
}

function pieceOf(record: unknown): Piece {
  const event = readEventV1(record);
  const { endMs, failedAtMs, agentId, isWaiting, isContinuation, isContainer } =
    interpretEventV1(event);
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

function isContainer({ work }: Piece, isParent: boolean): boolean {
  return work.isContainer === true || (work.channel === 'orchestration' && isParent);
}

function recognises(record: unknown): boolean {
  const event = fieldsOf(record);
  return 'schemaVersion' in event && ('traceId' in event || 'startTime' in event);
}

function readerOf(take: (piece: Piece) => void): SourceReader {
  return {
    read(record) {
      if (!recognises(record)) return false;
      take(pieceOf(record));
      return true;
    },
  };
}

/** In a file, a later event replaces an earlier one, so nothing is known until the end. */
function fileReader(sink: WorkSink): SourceReader {
  const latest = new Map<string, Piece>();
  function finish(): void {
    const pieces = [...latest.values()];
    const parentIds = new Set(pieces.map((piece) => piece.parentId));
    pieces.sort((left, right) => (left.work.id < right.work.id ? -1 : 1));
    sink.sawTime(0);
    for (const piece of pieces) {
      if (!isContainer(piece, parentIds.has(piece.work.id))) sink.whole(piece.work, piece);
    }
  }
  return { ...readerOf((piece) => latest.set(piece.work.id, piece)), finish };
}

function liveReader(sink: WorkSink): SourceReader {
  const parentIds = new RecentMap<true>();
  return readerOf((piece) => {
    if (piece.parentId !== undefined) parentIds.set(piece.parentId, true);
    const isParent = parentIds.get(piece.work.id) === true;
    const work = { ...piece.work, isContainer: isContainer(piece, isParent) };
    if (piece.isUnfinished && piece.outcome !== 'failed') sink.start(work, piece.startMs);
    else sink.whole(work, piece);
  });
}

function splitRuns(record: unknown): RunRecord[] {
  return recognises(record) ? [{ runId: readEventV1(record).traceId, record }] : [];
}

export const eventV1: Source = {
  name: 'event-v1',
  builtInTools: ALL_TOOLS,
  hasRelativeTimes: true,
  recognises,
  createReader: (sink) => (sink.isLive ? liveReader(sink) : fileReader(sink)),
  splitRuns,
};
