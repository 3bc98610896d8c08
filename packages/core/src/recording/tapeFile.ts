import { coreError } from '../errors/catalogue.js';
import { type Bucket } from '../model/bucket.js';
import { isTooDense, TOO_DENSE } from '../model/jsonCounter.js';
import { readBucket } from '../model/readBucket.js';
import { checkInputLimit, checkSequence, readTape } from './history.js';

const MAX_LINES = 1_000_000;

/** A tape as JSON Lines, one bucket a line. */
export function encodePetJSONL(tape: readonly Bucket[]): string {
  if (!Array.isArray(tape)) throw coreError('invalid-recording', 'The tape must be a list.');
  checkInputLimit(tape.length, 0);
  return readTape(tape, true)
    .map((bucket) => `${JSON.stringify(bucket)}\n`)
    .join('');
}

function parseLine(text: string, line: number): unknown {
  if (isTooDense(text)) throw coreError('invalid-tape-line', TOO_DENSE, { line });
  try {
    return JSON.parse(text);
  } catch {
    throw coreError('invalid-tape-line', 'Each line must be one JSON object.', { line });
  }
}

/** Reads a tape file. A byte order mark, CRLF and blank lines make no difference. */
export function decodePetJSONL(text: string): Bucket[] {
  if (typeof text !== 'string') throw coreError('invalid-tape-line', 'A tape file must be text.');
  const tape: Bucket[] = [];
  let line = 0;
  for (const [lineText] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++line > MAX_LINES) throw coreError('input-limit', 'A tape may have 1,000,000 lines.');
    const json = lineText.trim();
    if (json === '') continue;
    checkInputLimit(tape.length + 1, 0);
    const bucket = readBucket(parseLine(json, line), { line });
    checkSequence(tape.length, bucket.sequence, true, tape.length - 1, { line });
    tape.push(bucket);
  }
  return tape;
}
