import { MAX_TICK } from '@tidepet/core';
import { wholeNumber } from '../context.js';
import { serverError } from '../errors.js';
import { namedPet } from './pets.js';
import { frameEncoder, Page, pagesOf } from './wireFrames.js';
function numberParameter(context, name) {
    return wholeNumber(context.req.query(name), `The parameter "${name}"`);
}
function wantsEvents(context) {
    const encoding = context.req.query('encoding') ?? 'protobuf';
    if (encoding === 'json' || encoding === 'protobuf')
        return encoding === 'json';
    throw serverError('invalid-request', 'The parameter "encoding" must be protobuf or json.');
}
/** True when the log ended before the page was full. */
async function fill(page, reader, options) {
    for await (const frames of reader.read(options)) {
        for (const frame of frames) {
            if (page.isFull)
                return false;
            page.add(frame);
        }
    }
    return true;
}
async function* frameMessages({ reader, encode }, options) {
    for await (const batch of reader.read(options)) {
        for (const frames of pagesOf(batch)) {
            if (options.signal?.aborted)
                return;
            const data = JSON.stringify({ frames: frames.map(encode) });
            yield { event: 'frames', id: String(frames.at(-1)?.position), data };
        }
    }
}
export function addLogRoutes(app, pets, streams, wire) {
    async function open(name, asEvents) {
        const reader = await pets.openReader(name);
        try {
            return { reader, encode: frameEncoder(wire, { name, header: reader.header }, asEvents) };
        }
        catch (error) {
            await reader.close();
            throw error;
        }
    }
    async function answer(context, read) {
        const log = await open((await namedPet(context, pets)).name, wantsEvents(context));
        return context.json(await read(log).finally(() => log.reader.close()));
    }
    app.get('/v1/pets/:name', (context) => answer(context, async ({ reader }) => ({
        pet: await namedPet(context, pets),
        header: { ...reader.header, codec: wire.wireCodec.name },
    })));
    app.get('/v1/pets/:name/frames', (context) => answer(context, async ({ reader, encode }) => {
        const page = new Page(numberParameter(context, 'limit'));
        const isEnd = await fill(page, reader, { fromPosition: numberParameter(context, 'from') });
        return { frames: page.frames.map(encode), isEnd };
    }));
    app.get('/v1/pets/:name/checkpoint', (context) => answer(context, async ({ reader, encode }) => {
        const tick = numberParameter(context, 'tick') ?? MAX_TICK;
        const frame = await reader.findCheckpoint(tick, numberParameter(context, 'before'));
        return { frame: frame === undefined ? null : encode(frame) };
    }));
    app.get('/v1/pets/:name/stream', async (context) => {
        const { name } = await namedPet(context, pets);
        const asEvents = wantsEvents(context);
        const lastSeen = wholeNumber(context.req.header('Last-Event-ID'), 'Last-Event-ID');
        const fromPosition = lastSeen === undefined ? numberParameter(context, 'from') : lastSeen + 1;
        return streams.respond(context, async function* (signal) {
            const log = await open(name, asEvents);
            try {
                yield* frameMessages(log, { fromPosition, follow: true, signal });
            }
            finally {
                await log.reader.close();
            }
        });
    });
}
