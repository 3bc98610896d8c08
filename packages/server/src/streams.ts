import { streamSSE, type SSEMessage } from 'hono/streaming';
import type { RequestContext } from './context.js';
import { errorBody, publicError, serverError } from './errors.js';

export const MAX_STREAMS = 256;
const STALL_MS = 10_000;
const HEARTBEAT_MS = 15_000;
const RECONNECT_MS = 1000;

/** Gives a stream's messages until `signal` aborts. It is asked only as the client reads. */
export type MessageSource = (signal: AbortSignal) => AsyncIterable<SSEMessage>;

/** The open streams of server-sent events. They pull, so a slow reader queues nothing. */
export class Streams {
  readonly #open = new Set<AbortController>();
  readonly #stallMs: number;

  constructor(stallMs = STALL_MS) {
    this.#stallMs = stallMs;
  }

  respond(context: RequestContext, messages: MessageSource): Response {
    if (this.#open.size >= MAX_STREAMS) {
      throw serverError('server-busy', `${MAX_STREAMS} streams may be open.`);
    }
    const { outgoing } = context.env;
    if (context.req.method === 'HEAD' || outgoing.destroyed) return context.body(null);
    const ending = new AbortController();
    this.#open.add(ending);

    return streamSSE(context, async (stream) => {
      outgoing.once('close', () => {
        ending.abort();
        stream.abort();
      });
      const send = async (message: SSEMessage): Promise<void> => {
        const stall = setTimeout(() => outgoing.destroy(), this.#stallMs);
        await stream.writeSSE(message).finally(() => clearTimeout(stall));
      };
      const heartbeat = setInterval(() => void stream.write(':\n\n'), HEARTBEAT_MS);
      try {
        await stream.write(`retry: ${RECONNECT_MS}\n\n`);
        for await (const message of messages(ending.signal)) await send(message);
      } catch (error) {
        await send({ event: 'problem', data: JSON.stringify(errorBody(publicError(error))) });
      } finally {
        clearInterval(heartbeat);
        this.#open.delete(ending);
      }
    });
  }

  endAll(): void {
    for (const ending of this.#open) ending.abort();
  }
}
