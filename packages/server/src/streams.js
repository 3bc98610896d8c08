import { streamSSE } from 'hono/streaming';
import { errorBody, publicError, serverError } from './errors.js';
export const MAX_STREAMS = 256;
const STALL_MS = 10000;
const HEARTBEAT_MS = 15000;
const RECONNECT_MS = 1000;
/** The open streams of server-sent events. They pull, so a slow reader queues nothing. */
export class Streams {
    #open = new Set();
    #stallMs;
    constructor(stallMs = STALL_MS) {
        this.#stallMs = stallMs;
    }
    respond(context, messages) {
        if (this.#open.size >= MAX_STREAMS) {
            throw serverError('server-busy', `${MAX_STREAMS} streams may be open.`);
        }
        const { outgoing } = context.env;
        if (context.req.method === 'HEAD' || outgoing.destroyed)
            return context.body(null);
        const ending = new AbortController();
        this.#open.add(ending);
        return streamSSE(context, async (stream) => {
            outgoing.once('close', () => {
                ending.abort();
                stream.abort();
            });
            const send = async (message) => {
                const stall = setTimeout(() => outgoing.destroy(), this.#stallMs);
                await stream.writeSSE(message).finally(() => clearTimeout(stall));
            };
            const heartbeat = setInterval(() => void stream.write(':\n\n'), HEARTBEAT_MS);
            try {
                await stream.write(`retry: ${RECONNECT_MS}\n\n`);
                for await (const message of messages(ending.signal))
                    await send(message);
            }
            catch (error) {
                await send({ event: 'problem', data: JSON.stringify(errorBody(publicError(error))) });
            }
            finally {
                clearInterval(heartbeat);
                this.#open.delete(ending);
            }
        });
    }
    endAll() {
        for (const ending of this.#open)
            ending.abort();
    }
}
