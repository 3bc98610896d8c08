import { ifStreamExists } from './explain.js';
import type { Client } from './link.js';

/** A new connection may reach a server that has lost its store, so it asks again. */
const clientsThatSawMessages = new WeakSet<Client>();

/**
 * Whether the stream exists and has ever stored a message. nats-server 2.9.10 crashes when asked
 * for a message, or for the subjects, of a stream that another client is just making. This
 * question is safe at that moment, so it comes before those.
 */
export async function hasHeldMessages(client: Client, stream: string): Promise<boolean> {
  if (clientsThatSawMessages.has(client)) return true;
  const info = await ifStreamExists(client.manager.streams.info(stream));
  if (info === undefined || info.state.last_seq === 0) return false;
  clientsThatSawMessages.add(client);
  return true;
}
