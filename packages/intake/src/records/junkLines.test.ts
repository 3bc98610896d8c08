import { expect, jest, test } from '@jest/globals';
import { JsonDocument } from './jsonDocument.js';
import { RecordParser } from './recordParser.js';

const JUNK_LINES = 20_000;

test.each(['{not json', "{'a': 1}", '{"a": 1', '{'])(
  'a flood of %s stops reaching the parsers, and loses no record',
  (junk) => {
    const records = [];
    let malformedCount = 0;
    const parser = new RecordParser({
      maxRecordBytes: 1e6,
      onRecord: (record) => records.push(record),
      onMalformed: () => malformedCount++,
      onOverlong: () => undefined,
    });
    const spies = [jest.spyOn(JSON, 'parse'), jest.spyOn(JsonDocument.prototype, 'write')];
    parser.write(Buffer.from(`${`${junk}\n`.repeat(JUNK_LINES)}{"n":1}\n{\n  "n": 2\n}\n`));
    parser.end();
    const parseCount = spies.reduce((sum, spy) => sum + spy.mock.calls.length, 0);
    jest.restoreAllMocks();
    expect(records).toEqual([{ n: 1 }, { n: 2 }]);
    expect(malformedCount).toBe(JUNK_LINES);
    expect(parseCount).toBeLessThan(JUNK_LINES / 5);
  },
);

test('a document does not keep its indented lines', () => {
  const document = new JsonDocument(false);
  ['{"a":[', ...Array(100).fill(' 1,')].forEach((text, number) => document.write({ text, number }));
  expect(document.heldLines).toHaveLength(2);
});
