import { expect, test } from '@jest/globals';
import { gapBucket, RecordingCollector, RecordingExporter } from '@tidepet/core';
import { createPieceEncoder, encodeRecording } from './recording.js';

const pet = { expressionVersion: 2, wild: false, format: 'tape', timing: 'recorded', labels: {} };

function piecesOf(bucketCount) {
  const exporter = new RecordingExporter({ type: 'birth', pet }, { points: [[0, 0]] });
  const pieces = Array.from({ length: bucketCount }, (_, sequence) => {
    const bucket = { ...gapBucket(sequence), observed: 1, agentIds: [`agent-${bucketCount}`] };
    return [...exporter.add({ type: 'bucket', bucket })];
  });
  return [...pieces.flat(), ...exporter.finish()];
}

test('pieces give the bytes of the whole recording, after a longer or a shorter one too', () => {
  const encodePiece = createPieceEncoder();
  const collector = new RecordingCollector();
  for (const pieces of [50, 3, 500].map(piecesOf)) {
    const recording = pieces.map((piece) => collector.add(piece)).at(-1);
    expect(pieces.map(encodePiece).at(-1)).toEqual(encodeRecording(recording));
  }
});
