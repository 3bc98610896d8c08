import { PetError, pieceText, RecordingCollector, RecordingExporter, } from '@tidepet/core';
import { originOf } from '@tidepet/projections';
const TEXT_CHUNK_UNITS = 64 * 1024;
/** Each run of pieces is lazy, and must be read to its end before the next. */
async function* piecesOf(stream, options) {
    let exporter;
    function* piecesFor(events) {
        for (const event of events) {
            exporter ??= new RecordingExporter(originOf(event), options);
            yield* exporter.add(event);
        }
    }
    for await (const events of stream)
        yield piecesFor(events);
    yield (exporter ?? new RecordingExporter(originOf(undefined), options)).finish();
}
function tapeText(piece, onWarning) {
    if (piece.type === 'tail' && piece.interactions.length > 0) {
        onWarning?.(new PetError({
            code: 'touches-left-out',
            message: `A tape holds only buckets, so ${piece.interactions.length} touches are left out.`,
            remedy: 'Export it as json-v2 to keep them.',
        }));
    }
    return piece.type === 'bucket' ? `${piece.json}\n` : '';
}
async function* textChunks(runs, toText) {
    const encoder = new TextEncoder();
    let segment = 0;
    let text = '';
    for await (const pieces of runs) {
        for (const piece of pieces) {
            text += toText(piece);
            if (piece.type !== 'tail' && text.length < TEXT_CHUNK_UNITS)
                continue;
            yield { segment, bytes: encoder.encode(text) };
            text = '';
            if (piece.type === 'tail')
                segment++;
        }
    }
}
async function* encodedChunks(runs, codec) {
    const collector = new RecordingCollector();
    let segment = 0;
    for await (const pieces of runs) {
        for (const piece of pieces) {
            const recording = collector.add(piece);
            if (recording !== undefined)
                yield { segment: segment++, bytes: codec.encode(recording) };
        }
    }
}
/** A log as interchange files. Text is streamed; a codec is given one segment at a time. */
export function exportRecordings(stream, { points, format, onWarning }) {
    if (typeof format !== 'string')
        return encodedChunks(piecesOf(stream, { points }), format);
    const pieces = piecesOf(stream, { points, version: format === 'json-v2' ? 2 : 1 });
    return textChunks(pieces, format === 'tape' ? (piece) => tapeText(piece, onWarning) : pieceText);
}
