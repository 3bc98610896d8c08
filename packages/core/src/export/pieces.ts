import type { Bucket } from '../model/bucket.js';
import type { Interaction } from '../model/interaction.js';
import { BETWEEN_LISTS_TEXT, headText, tailText, type RecordingHead } from '../recording/chunks.js';
import type { PetRecording } from '../recording/types.js';
import type { RecordingTail } from '../recording/writeRecording.js';

/** A recording in the order in which it is written: a head, its buckets, and a tail. */
export type RecordingPiece =
  | { readonly type: 'head'; readonly head: RecordingHead }
  | {
      readonly type: 'bucket';
      readonly bucket: Bucket;
      readonly index: number;
      readonly json: string;
    }
  | {
      readonly type: 'tail';
      readonly interactions: readonly Interaction[];
      readonly tail: RecordingTail;
    };

/** The texts of one recording's pieces join to its JSON. */
export function pieceText(piece: RecordingPiece): string {
  if (piece.type === 'head') return headText(piece.head);
  if (piece.type === 'bucket') return piece.index === 0 ? piece.json : `,${piece.json}`;
  const touchesText = JSON.stringify(piece.interactions).slice(1, -1);
  return BETWEEN_LISTS_TEXT + touchesText + tailText(piece.tail);
}

/** Gathers pieces into whole recordings, holding one at a time. */
export class RecordingCollector {
  #head: RecordingHead = { petReplayVersion: 1 };
  #tape: Bucket[] = [];

  /** Returns the recording that this piece completes, if it completes one. */
  add(piece: RecordingPiece): PetRecording | undefined {
    if (piece.type === 'tail') {
      return { ...this.#head, tape: this.#tape, interactions: piece.interactions, ...piece.tail };
    }
    if (piece.type === 'bucket') {
      this.#tape.push(piece.bucket);
    } else {
      this.#head = piece.head;
      this.#tape = [];
    }
    return undefined;
  }
}
