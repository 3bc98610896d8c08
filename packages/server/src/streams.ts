import { streamSSE, type SSEMessage } from 'hono/streaming';
import type { RequestContext } from './context.js';
import { errorBody, publicError, serverError } from './errors.js';
import { streamWebSocket, wantsWebSocket, type WriteText } from './webSocket.js';

const MAX_STREAMS = 256;
const STALL_MS = 10_000;
/** A client that misses two of these takes the server to be hung. */
const HEARTBEAT_MS = 2000;
const RECONNECT_MS = 1000;

/** Gives a stream's messages until `signal` aborts. It is asked only as the client reads. */
export type MessageSource = (signal: AbortSignal) => AsyncIterable<SSEMessage>;

/** Its data is JSON, and so one line. */
function eventText({ event, data, id }: SSEMessage): string {
  return `event: ${event}\ndata: ${data as string}\n${id === undefined ? '' : `id: ${id}\n`}\n`;
}

/** The open streams of events, over HTTP or a WebSocket. They pull, so a slow reader queues nothing. */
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
    if (wantsWebSocket(context)) {
      return streamWebSocket(context, (write) => this.#pump(context, messages, write));
    }
    return streamSSE(context, (stream) => {
      outgoing.once('close', () => stream.abort());
      return this.#pump(context, messages, (text) => stream.write(text));
    });
  }

  endAll(): void {
    for (const ending of this.#open) ending.abort();
  }

  async #pump(context: RequestContext, messages: MessageSource, write: WriteText): Promise<void> {
    const { outgoing } = context.env;
    const ending = new AbortController();
    this.#open.add(ending);
    outgoing.once('close', () => ending.abort());
    const send = async (message: SSEMessage): Promise<void> => {
      const stall = setTimeout(() => outgoing.destroy(), this.#stallMs);
      await write(eventText(message)).finally(() => clearTimeout(stall));
    };
    const heartbeat = setInterval(() => void write(':\n\n'), HEARTBEAT_MS);
    try {
      await write(`retry: ${RECONNECT_MS}\n\n`);
      for await (const message of messages(ending.signal)) await send(message);
    } catch (error) {
      await send({ event: 'problem', data: JSON.stringify(errorBody(publicError(error))) });
    } finally {
      clearInterval(heartbeat);
      this.#open.delete(ending);
    }
  }
}
