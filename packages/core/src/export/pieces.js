import { BETWEEN_LISTS_TEXT, headText, tailText } from '../recording/chunks.js';
/** The texts of one recording's pieces join to its JSON. */
export function pieceText(piece) {
    if (piece.type === 'head')
        return headText(piece.head);
    if (piece.type === 'bucket')
        return piece.index === 0 ? piece.json : `,${piece.json}`;
    const touchesText = JSON.stringify(piece.interactions).slice(1, -1);
    return BETWEEN_LISTS_TEXT + touchesText + tailText(piece.tail);
}
/** Gathers pieces into whole recordings, holding one at a time. */
export class RecordingCollector {
    #head = { petReplayVersion: 1 };
    #tape = [];
    /** Returns the recording that this piece completes, if it completes one. */
    add(piece) {
        if (piece.type === 'tail') {
            return { ...this.#head, tape: this.#tape, interactions: piece.interactions, ...piece.tail };
        }
        if (piece.type === 'bucket') {
            this.#tape.push(piece.bucket);
        }
        else {
            this.#head = piece.head;
            this.#tape = [];
        }
        return undefined;
    }
}
