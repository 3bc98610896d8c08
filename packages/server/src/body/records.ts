import { isTooDense, textEncodingOf, TOO_DENSE } from '@tidepet/core/internal';
import { serverError } from '../errors.js';

const MAX_BODY_RECORDS = 50_000;
/** Blank ones included. */
const MAX_BODY_LINES = 200_000;
const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;

const NOT_JSON = Symbol('not JSON');

function textOf(body: Buffer): string {
  const encoding = textEncodingOf(body);
  return encoding === 'utf-8' ? body.toString() : new TextDecoder(encoding).decode(body);
}

/** The parser's own message quotes the text, so it is dropped. */
function parse(text: string): unknown {
  try {
    // Trimming also removes a byte order mark.
    return JSON.parse(text.trim());
  } catch {
    return NOT_JSON;
  }
}

function checkDensity(text: string): void {
  if (isTooDense(text)) throw serverError('body-too-large', TOO_DENSE);
}

export function checkRecordCount(count: number): void {
  if (count <= MAX_BODY_RECORDS) return;
  throw serverError('body-too-large', `A body may hold ${MAX_BODY_RECORDS} records.`);
}

function parseLines(text: string, allowsText: boolean): unknown[] {
  const records: unknown[] = [];
  let lineNumber = 0;
  for (const [, line = ''] of text.matchAll(LINE)) {
    if (++lineNumber > MAX_BODY_LINES) {
      throw serverError('body-too-large', `A body may hold ${MAX_BODY_LINES} lines.`);
    }
    if (line.trim() === '') continue;
    checkDensity(line);
    const value = parse(line);
    if (value === NOT_JSON && !allowsText) {
      const check = `It is neither JSON nor JSON Lines: line ${lineNumber} is not a JSON value.`;
      throw serverError('malformed-body', check);
    }
    checkRecordCount(records.push(value === NOT_JSON ? line : value));
  }
  return records;
}

/** One JSON value, a list of them, or JSON Lines. With `allowsText`, any other line is a record. */
export function recordsOf(body: Buffer, allowsText = false): unknown[] {
  const text = textOf(body);
  if (text.trim() === '') throw serverError('malformed-body', 'It is empty.');
  checkDensity(text);
  const value = parse(text);
  if (value === NOT_JSON) return parseLines(text, allowsText);
  const records = Array.isArray(value) ? value : [value];
  checkRecordCount(records.length);
  return records;
}
