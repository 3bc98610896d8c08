import { requireOwner } from '../access/guard.js';
import { MAX_BODY_BYTES } from '../body/bodyReader.js';
import { checkRecordCount, recordsOf } from '../body/records.js';
import { malformedBody, serverError } from '../errors.js';
const HOOKS_SUFFIX = '-hooks';
const HEAD_BYTES = 4096;
export function sourceNamed({ sources }, name) {
    const source = sources.find((candidate) => candidate.name === name);
    if (source !== undefined)
        return source;
    const names = sources.map((candidate) => candidate.name).join(', ');
    throw serverError('source-not-found', `These are loaded: ${names}.`);
}
export function splitRuns(source, record) {
    try {
        return source.splitRuns?.(record) ?? [];
    }
    catch (error) {
        throw malformedBody(error);
    }
}
/** Every record is placed before any is stored. */
function runsOf(source, records, runId) {
    if (runId)
        return records.map((record) => ({ runId, record }));
    return records.flatMap((record, index) => {
        const parts = splitRuns(source, record);
        if (parts.length > 0)
            return parts;
        const check = `Record ${index + 1} names no run. Give it its run's id, or add ?run=ID.`;
        throw serverError('malformed-body', check);
    });
}
function decodeBody({ binary }, body, allowsText) {
    if (!binary?.recognises(body.subarray(0, HEAD_BYTES)))
        return recordsOf(body, allowsText);
    let records;
    try {
        records = [...binary.decode(body)];
    }
    catch (error) {
        throw malformedBody(error);
    }
    checkRecordCount(records.length);
    return records;
}
function hookSourceOf({ sources }, record) {
    const source = sources.find((candidate) => candidate.name.endsWith(HOOKS_SUFFIX) && candidate.recognises(record));
    if (source === undefined)
        throw serverError('malformed-body', "It is no agent's hook event.");
    return source;
}
export function addIngestRoutes(app, ingest, bodies) {
    function withBody(context, use) {
        requireOwner(context);
        return bodies.with(context.env.incoming, MAX_BODY_BYTES, use);
    }
    async function store(context, source, records) {
        const result = await ingest.record(source, runsOf(source, records, context.req.query('run')));
        const [first] = result.rejected;
        if (first === undefined)
            return result;
        const counts = `${result.rejected.length} of ${records.length} records were refused`;
        const check = `${counts}, and any others are stored. ${malformedBody(first.error).check}`;
        throw serverError('malformed-body', check);
    }
    function storeBody(context, name, allowsText = false) {
        return withBody(context, async (body) => {
            const source = sourceNamed(ingest, name);
            const { pets, skipped } = await store(context, source, decodeBody(source, body, allowsText));
            return context.json({ pets, skipped });
        });
    }
    app.post('/v1/events', (context) => storeBody(context, 'event-v1'));
    app.post('/v1/sources/:name', (context) => storeBody(context, context.req.param('name'), true));
    app.post('/v1/hooks/:agent?', (context) => withBody(context, async (body) => {
        const agent = context.req.param('agent');
        const records = recordsOf(body);
        const source = agent
            ? sourceNamed(ingest, agent + HOOKS_SUFFIX)
            : hookSourceOf(ingest, records[0]);
        await store(context, source, records);
        // An agent reads a hook's answer as a decision, so it must say nothing.
        return context.json({});
    }));
}
