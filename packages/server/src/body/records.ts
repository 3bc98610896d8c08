import { TOO_DENSE } from '@tidepet/core';
import { parseJson, RecordParser } from '@tidepet/intake';
import { serverError } from '../errors.js';

const MAX_BODY_RECORDS = 50_000;
/** Blank ones included. */
const MAX_BODY_LINES = 200_000;

export function checkRecordCount(count: number): void {
  if (count <= MAX_BODY_RECORDS) return;
  throw serverError('body-too-large', `A body may hold ${MAX_BODY_RECORDS} records.`);
}

/** A body is split as a file is. With `allowsText`, a line that is not JSON is a record too. */
export function recordsOf(body: Buffer, allowsText = false): unknown[] {
  // An indented body is parsed ten times as fast in one piece as it is line by line.
  const whole = parseJson(body.toString());
  if (typeof whole === 'object' && whole !== null) {
    const items: unknown[] = Array.isArray(whole) ? whole : [whole];
    checkRecordCount(items.length);
    return items;
  }
  const records: unknown[] = [];
  let lineCount = 0;

  function onRecord(record: unknown, line: number): void {
    if (typeof record === 'string' && !allowsText) {
      const check = `It is neither JSON nor JSON Lines: line ${line} is not a JSON object.`;
      throw serverError('malformed-body', check);
    }
    checkRecordCount(records.push(record));
  }

  function spend(cost: string): void {
    if (cost !== 'lines' || ++lineCount <= MAX_BODY_LINES) return;
    throw serverError('body-too-large', `A body may hold ${MAX_BODY_LINES} lines.`);
  }

  const parser = new RecordParser({
    maxRecordBytes: Infinity,
    budget: { isCompressed: false, spend },
    onRecord,
    // Broken JSON stands as an empty line of text, which its source counts as skipped.
    onMalformed: (line) => onRecord('', line),
    onOverlong() {
      throw serverError('body-too-large', TOO_DENSE);
    },
  });
  parser.write(body);
  parser.end();
  if (records.length === 0) throw serverError('malformed-body', 'It is empty.');
  return records;
}
