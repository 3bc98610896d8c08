/** A browser sends no `Authorization` with a WebSocket, so the token goes as a subprotocol. */
function protocolsFor(token: string | undefined): string[] {
  return token ? ['tidepet', `bearer.${token}`] : [];
}

/** The text that a WebSocket receives, until `signal` aborts. It rejects if the socket is refused. */
export function openWebSocket(
  address: URL,
  token: string | undefined,
  signal: AbortSignal,
): Promise<ReadableStream<string>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const socket = new WebSocket(address.href.replace(/^http/, 'ws'), protocolsFor(token));
    const text = new ReadableStream<string>({
      start(controller) {
        socket.onopen = () => resolve(text);
        socket.onmessage = ({ data }) => controller.enqueue(data as string);
        socket.onclose = () => {
          reject(new Error('The WebSocket was closed.'));
          controller.close();
        };
        signal.addEventListener('abort', () => {
          // A hung server never answers a close, so the reader is not left to wait for that.
          socket.onmessage = socket.onclose = null;
          socket.close();
          reject(signal.reason);
          controller.error(signal.reason);
        });
      },
    });
  });
}
