import { checkRecording, chunksOf, isRecord, type PetRecording } from '@tidepet/core';
import type { ExportChunk, ExportRequest } from '@tidepet/runtime';

type Format = ExportRequest['format'];

async function* encoded(recording: PetRecording, format: Format): AsyncGenerator<ExportChunk> {
  if (typeof format !== 'string') {
    yield { segment: 0, bytes: format.encode(recording) };
    return;
  }
  for (const text of chunksOf(recording)) yield { segment: 0, bytes: Buffer.from(text) };
}

/**
 * A sound recording in another encoding, if it can keep its version. A log would keep only the
 * tick of its checkpoint, and lose the particles.
 */
export function unchangedRecording(
  value: unknown,
  format: Format,
): AsyncIterable<ExportChunk> | undefined {
  if (!isRecord(value) || value.checkpoint === undefined) return undefined;
  if (typeof format === 'string' && format !== `json-v${String(value.petReplayVersion)}`)
    return undefined;
  return encoded(checkRecording(value), format);
}
