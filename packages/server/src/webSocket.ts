import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { WebSocketServer } from 'ws';
import type { RequestContext } from './context.js';

/** A client has nothing to say on a stream. This is room for the frame that closes it. */
const MAX_RECEIVED_BYTES = 125;

const handshakes = new WebSocketServer({
  noServer: true,
  clientTracking: false,
  maxPayload: MAX_RECEIVED_BYTES,
});

/** Resolves once the connection has taken the text, or is lost. */
export type WriteText = (text: string) => Promise<unknown>;

export function wantsWebSocket(context: RequestContext): boolean {
  return context.req.header('Upgrade')?.toLowerCase() === 'websocket';
}

/**
 * Turns a request that has passed the guard into a WebSocket, which closes when `use` is done.
 * Node's `upgrade` event is not used: a listener there would also take the requests that only offer
 * HTTP/2, as Java's exporters do, and lose their bodies.
 */
export function streamWebSocket(
  context: RequestContext,
  use: (write: WriteText) => Promise<void>,
): Response {
  const { incoming } = context.env;
  // What follows is not HTTP, so Node's parser must not see it.
  incoming.socket.removeAllListeners('data');
  handshakes.handleUpgrade(incoming, incoming.socket, Buffer.alloc(0), (socket) => {
    socket.on('error', () => socket.terminate());
    const write: WriteText = (text) => new Promise((resolve) => socket.send(text, resolve));
    void use(write).finally(() => socket.close());
  });
  return RESPONSE_ALREADY_SENT;
}
