import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { jsonLines, SAMPLE_RUNS } from '@tidepet/test-support/agents';
import { inChunks, read } from './read.js';
const utf16 = (text) => Buffer.from(text, 'utf16le');
const eachLine = (records, decorate) => records.map((it) => decorate(JSON.stringify(it))).join('');
/** One frame with one uncompressed block. */
function zstd(text) {
    const body = Buffer.from(text);
    const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0]);
    header.writeUIntLE((body.length << 3) | 1, 6, 3);
    return Buffer.concat([header, body]);
}
const FORMS = {
    'a byte order mark': (records) => `\ufeff${jsonLines(records)}`,
    CRLF: (records) => eachLine(records, (line) => `${line}\r\n`),
    CR: (records) => eachLine(records, (line) => `${line}\r`),
    'no last line feed': (records) => jsonLines(records).trimEnd(),
    'blank lines': (records) => eachLine(records, (line) => `\n \n${line}\n`),
    'log lines': (records) => eachLine(records, (line) => `[INFO] a {b}\nnpm warn\n${line}\n`),
    "a CI log's times": (records) => eachLine(records, (line) => `2026-01-05T10:00:00.1Z ${line}\n`),
    'server-sent events': (records) => eachLine(records, (line) => `event: x\ndata: ${line}\n\n`),
    'UTF-16 from PowerShell': (records) => utf16(`\ufeff${eachLine(records, (it) => `${it}\r\n`)}`),
    'UTF-16, big-endian': (records) => utf16(`\ufeff${jsonLines(records)}`).swap16(),
    'UTF-16 with no mark': (records) => utf16(jsonLines(records)),
    'a list': (records) => JSON.stringify(records),
    'an indented list': (records) => JSON.stringify(records, null, 2),
    'a list with an item a line': (records) => `[${records.map((it) => JSON.stringify(it)).join(',\n')}]`,
    'indented values': (records) => records.map((it) => JSON.stringify(it, null, '\t')).join('\n'),
    'values with nothing between': (records) => eachLine(records, (line) => line),
    gzip: (records) => gzipSync(jsonLines(records)),
    'gzip in members': (records) => Buffer.concat(records.map((it) => gzipSync(jsonLines([it])))),
    zstd: (records) => zstd(jsonLines(records)),
};
describe.each(Object.entries(SAMPLE_RUNS))('%s', (format, records) => {
    test('gives the same log however it was saved, in chunks of any size', async () => {
        const clean = await read(records);
        expect(clean.summary).toMatchObject({ format, toolCalls: 3, failedToolCalls: 1 });
        expect(clean.warnings).toEqual([]);
        for (const [form, save] of Object.entries(FORMS)) {
            const { events, warnings } = await read('', {
                chunks: inChunks(Buffer.from(save(records)), 61),
            });
            const damage = warnings.filter(({ code }) => code !== 'skipped-records');
            expect({ form, events, damage }).toEqual({ form, events: clean.events, damage: [] });
        }
    });
});
describe('damaged input', () => {
    const records = SAMPLE_RUNS['claude-transcript'];
    const lines = jsonLines(records).trimEnd().split('\n');
    test('a line that is torn anywhere costs only itself, and is named', async () => {
        const whole = await read(records.toSpliced(3, 1));
        for (let length = 1; length < lines[3].length; length++) {
            const { events, warnings } = await read(lines.with(3, lines[3].slice(0, length)).join('\n'));
            expect(events).toEqual(whole.events);
            expect(warnings).toMatchObject([{ code: 'malformed-lines', check: '1 in all, at line 4.' }]);
        }
    });
    test('a file that is cut off in its last line is read, with a warning', async () => {
        const { summary, warnings } = await read(lines.join('\n').slice(0, -30));
        expect(summary.toolCalls).toBe(3);
        expect(warnings).toMatchObject([{ code: 'cut-off-input', place: { line: lines.length } }]);
    });
    test('a list that is cut off gives its whole items', async () => {
        const { summary, warnings } = await read(JSON.stringify(records, null, 1).slice(0, -30));
        expect(summary.toolCalls).toBe(3);
        expect(warnings).toMatchObject([{ code: 'cut-off-input' }]);
    });
    test('unknown types are counted', async () => {
        const { warnings } = await read([{ type: 'new' }, ...records, { type: 'newer' }]);
        expect(warnings).toMatchObject([
            { code: 'skipped-records', check: '2 in all, at lines 1, 10.' },
        ]);
    });
    test.each([
        ['nothing', '', 'empty-input'],
        ['blank lines', '\ufeff \r\n\n', 'empty-input'],
        ['an empty list', '[]', 'empty-input'],
        ['prose', 'PRIVATE words\n', 'unknown-format'],
        ['other JSON', '{"PRIVATE":1}', 'unknown-format'],
        ['binary', Buffer.from(Array.from({ length: 999 }, (_, at) => at * 37)), 'unknown-format'],
        ['half a line', lines[0].slice(0, 60), 'damaged-input'],
        ['half a gzip', gzipSync(lines.join('\n')).subarray(0, 200), 'damaged-input'],
        [
            'a bad event',
            jsonLines([{ ...SAMPLE_RUNS['event-v1'][0], status: 'PRIVATE' }]),
            'invalid-event',
        ],
    ])('%s is refused, and nothing of it is quoted', async (_, input, code) => {
        const error = await read(input).catch((thrown) => thrown);
        expect(error).toMatchObject({ code, place: { file: 'input' } });
        expect(JSON.stringify(error)).not.toContain('PRIVATE');
    });
    test('a line past the limit is refused before the rest is read', async () => {
        const chunk = Buffer.alloc(2 ** 24, 'x');
        const chunks = (function* () {
            for (;;)
                yield chunk;
        })();
        await expect(read('', { chunks })).rejects.toMatchObject({ code: 'input-too-large' });
    });
    test('a time that is years from the others is refused, with its line', async () => {
        const run = SAMPLE_RUNS['claude-transcript'];
        const stray = { ...run[2], timestamp: '2099-01-01T00:00:00Z' };
        await expect(read(jsonLines(run.with(2, stray)))).rejects.toMatchObject({
            code: 'run-too-large',
            place: { line: 3 },
        });
    });
    test('--from with the wrong format says so', async () => {
        await expect(read(records, { from: 'codex-rollout' })).rejects.toMatchObject({
            check: 'It holds no record of codex-rollout.',
        });
    });
});
describe('several traces', () => {
    const first = SAMPLE_RUNS['event-v1'].map((event) => ({ ...event, traceId: 'one' }));
    const records = [...first, { ...first[0], traceId: 'PRIVATE words' }];
    test('are listed, by id only when it is plainly an id', async () => {
        await expect(read(records)).rejects.toMatchObject({
            code: 'several-traces',
            check: 'It holds 2:\n    1  one\n    2  (id not shown)',
        });
    });
    test.each([
        ['one', 3],
        ['2', 1],
        ['all', 4],
    ])('--trace %s gives %i calls', async (trace, toolCalls) => {
        expect((await read(records, { trace })).summary.toolCalls).toBe(toolCalls);
    });
    test('a trace that is not there is refused', async () => {
        await expect(read(records, { trace: '3' })).rejects.toMatchObject({ code: 'trace-not-found' });
    });
});
describe('damage that loses no record', () => {
    const lines = SAMPLE_RUNS['codex-exec-json'].map((record) => JSON.stringify(record));
    test.each([
        ['a stray bracket', ['[', ...lines].join('\n')],
        ['the zeros that a crash leaves', lines.join(`\n${'\0'.repeat(500)}`)],
    ])('%s', async (_, text) => {
        const { events, warnings } = await read(text);
        expect(events).toEqual((await read(lines.join('\n'))).events);
        expect(warnings).toEqual([]);
    });
});
