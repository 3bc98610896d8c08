import {
  PetError,
  pieceText,
  RecordingCollector,
  RecordingExporter,
  type ExportOptions,
  type LogEvent,
  type RecordingPiece,
} from '@tidepet/core';
import type { RecordingCodec } from '@tidepet/log';
import { originOf, type EventStream } from '@tidepet/projections';

const TEXT_CHUNK_UNITS = 64 * 1024;

export interface ExportChunk {
  /** Counts from 0. A long history becomes several recordings, each playable alone. */
  readonly segment: number;
  readonly bytes: Uint8Array;
}

/** Gives a recording's bytes when it is given that recording's last piece. */
type PieceEncoder = (piece: RecordingPiece) => Uint8Array | undefined;

export interface ExportRequest {
  /** The body for checkpoints, unless the log came from a recording with its own. */
  readonly points: ExportOptions['points'];
  readonly format: 'json-v1' | 'json-v2' | 'tape' | RecordingCodec;
  readonly onWarning?: (warning: PetError) => void;
  /** Used in place of a codec's `encode`, which needs a whole tape in memory. */
  readonly encodePiece?: PieceEncoder | undefined;
}

/** Each run of pieces is lazy, and must be read to its end before the next. */
async function* piecesOf(
  stream: EventStream,
  options: ExportOptions,
): AsyncGenerator<Iterable<RecordingPiece>, void> {
  let exporter: RecordingExporter | undefined;
  function* piecesFor(events: readonly LogEvent[]): Generator<RecordingPiece> {
    for (const event of events) {
      exporter ??= new RecordingExporter(originOf(event), options);
      yield* exporter.add(event);
    }
  }
  for await (const events of stream) yield piecesFor(events);
  yield (exporter ?? new RecordingExporter(originOf(undefined), options)).finish();
}

function tapeText(piece: RecordingPiece, onWarning: ExportRequest['onWarning']): string {
  if (piece.type === 'tail' && piece.interactions.length > 0) {
    onWarning?.(
      new PetError({
        code: 'touches-left-out',
        message: `A tape holds only buckets, so ${piece.interactions.length} touches are left out.`,
        remedy: 'Export it as json-v2 to keep them.',
      }),
    );
  }
  return piece.type === 'bucket' ? `${piece.json}\n` : '';
}

async function* textChunks(
  runs: AsyncIterable<Iterable<RecordingPiece>>,
  toText: (piece: RecordingPiece) => string,
): AsyncGenerator<ExportChunk, void> {
  const encoder = new TextEncoder();
  let segment = 0;
  let text = '';
  for await (const pieces of runs) {
    for (const piece of pieces) {
      text += toText(piece);
      if (piece.type !== 'tail' && text.length < TEXT_CHUNK_UNITS) continue;
      yield { segment, bytes: encoder.encode(text) };
      text = '';
      if (piece.type === 'tail') segment++;
    }
  }
}

function wholeRecordingEncoder(codec: RecordingCodec): PieceEncoder {
  const collector = new RecordingCollector();
  return (piece) => {
    const recording = collector.add(piece);
    return recording && codec.encode(recording);
  };
}

async function* encodedChunks(
  runs: AsyncIterable<Iterable<RecordingPiece>>,
  encodePiece: PieceEncoder,
): AsyncGenerator<ExportChunk, void> {
  let segment = 0;
  for await (const pieces of runs) {
    for (const piece of pieces) {
      const bytes = encodePiece(piece);
      if (bytes !== undefined) yield { segment: segment++, bytes };
    }
  }
}

/** A log as interchange files. Text is streamed; a codec is given one segment at a time. */
export function exportRecordings(
  stream: EventStream,
  request: ExportRequest,
): AsyncGenerator<ExportChunk, void> {
  const { points, format, onWarning, encodePiece } = request;
  if (typeof format !== 'string') {
    return encodedChunks(
      piecesOf(stream, { points }),
      encodePiece ?? wholeRecordingEncoder(format),
    );
  }
  const pieces = piecesOf(stream, { points, version: format === 'json-v2' ? 2 : 1 });
  return textChunks(pieces, format === 'tape' ? (piece) => tapeText(piece, onWarning) : pieceText);
}
