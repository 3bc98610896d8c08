import type { MsgRequest, NextMsgRequest, StoredMsg, StreamInfo } from '@nats-io/jetstream';
import { headers, type MsgHdrs } from '@nats-io/transport-node';
import { logError } from '@tidepet/log';
import { natsError } from '../errors.js';
import { headersOf, readEnvelope, type Envelope, type Message } from '../format/envelope.js';
import { tokenOf } from '../format/petToken.js';
import { API_CODES, hasApiCode, hasNoResponders, ifStreamExists } from './explain.js';
import { Feed } from './feed.js';
import { hasHeldMessages } from './hasHeldMessages.js';
import type { Client, Link } from './link.js';

/** Small enough that a search, or a consumer's whole window, moves little data. */
const MAX_MESSAGE_BYTES = 64 * 1024;
const HEADER_ALLOWANCE_BYTES = 512;
const MIN_PAYLOAD_BYTES = 64;
const MESSAGE_ID_HEADER = 'Nats-Msg-Id';

export interface Outgoing {
  /** The same in every retry, and never used by another writer. */
  readonly id: string;
  readonly envelope: Envelope;
  readonly payload: Uint8Array;
  /** The stream sequence of the subject's last message, or 0 if it has none. */
  readonly afterSequence: number;
}

/** The messages of one pet. */
export class PetSubject {
  readonly name: string;
  readonly #link: Link;
  readonly #stream: string;
  readonly #subject: string;
  #streamLimitBytes: number | undefined;

  constructor(link: Link, stream: string, name: string) {
    this.name = name;
    this.#link = link;
    this.#stream = stream;
    this.#subject = `${stream}.${tokenOf(name)}`;
  }

  /** How many bytes fit in a message, beside its headers. */
  payloadLimit(): Promise<number> {
    return this.#link.call(async (client) => {
      this.#streamLimitBytes ??= (await this.#streamInfo(client)).config.max_msg_size;
      const streamLimit = this.#streamLimitBytes > 0 ? this.#streamLimitBytes : Infinity;
      const serverLimit = client.connection.info?.max_payload ?? Infinity;
      const limit = Math.min(MAX_MESSAGE_BYTES, streamLimit, serverLimit);
      if (limit >= HEADER_ALLOWANCE_BYTES + MIN_PAYLOAD_BYTES)
        return limit - HEADER_ALLOWANCE_BYTES;
      const setting = limit === streamLimit ? "stream's max_msg_size" : "server's max_payload";
      throw natsError('nats-refused', `The ${setting} of ${limit} bytes is too small.`);
    });
  }

  last(signal?: AbortSignal): Promise<Message | undefined> {
    return this.#find({ last_by_subj: this.#subject }, signal);
  }

  /** When the server stored the last message, or undefined if it has none. */
  async lastStoredEpochMs(): Promise<number | undefined> {
    const query = { last_by_subj: this.#subject };
    const last = await this.#link.call((client) => this.#get(client, query));
    return last?.time.getTime();
  }

  /** The first message at or after a stream sequence. */
  firstFrom(sequence: number, signal?: AbortSignal): Promise<Message | undefined> {
    return this.#find({ seq: sequence, next_by_subj: this.#subject }, signal);
  }

  feedFrom(sequence: number, signal: AbortSignal): Feed {
    return new Feed(this.#link, {
      stream: this.#stream,
      subject: this.#subject,
      sequence,
      signal,
      read: (message) => this.#read(message.seq, message.headers, message.data),
    });
  }

  /** Stores the message once, however often it has to be sent, and gives its stream sequence. */
  publish(outgoing: Outgoing): Promise<number> {
    return this.#link.call((client) => this.#send(client, outgoing));
  }

  async #send(client: Client, outgoing: Outgoing): Promise<number> {
    const { id, envelope, payload, afterSequence } = outgoing;
    const messageHeaders = headers();
    for (const [name, value] of Object.entries(headersOf(envelope)))
      messageHeaders.set(name, value);
    try {
      const expect = { lastSubjectSequence: afterSequence };
      const options = { msgID: id, headers: messageHeaders, expect };
      return (await client.stream.publish(this.#subject, payload, options)).seq;
    } catch (error) {
      // A stream that is electing a leader is worth waiting for, and one that is gone is not.
      if (hasNoResponders(error)) await this.#streamInfo(client);
      if (!hasApiCode(error, API_CODES.wrongLastSequence)) throw error;
      return this.#settleConflict(client, outgoing);
    }
  }

  async #settleConflict(client: Client, outgoing: Outgoing): Promise<number> {
    const last = await this.#get(client, { last_by_subj: this.#subject });
    // A cluster checks the sequence before the id, so a retry may collide with its own first try.
    if (last?.header.get(MESSAGE_ID_HEADER) === outgoing.id) return last.seq;
    if ((last?.seq ?? 0) === outgoing.afterSequence) {
      throw natsError('nats-unavailable', 'The stream has not caught up with its own messages.');
    }
    if (last === null) {
      // Every message of a pet that was long idle may have expired.
      const hasExpired = (await this.#streamInfo(client)).state.first_seq > outgoing.afterSequence;
      if (hasExpired) return this.#send(client, { ...outgoing, afterSequence: 0 });
      throw natsError('nats-log-lost', 'Its messages are gone.', { log: this.name });
    }
    const place = { log: this.name, position: outgoing.envelope.position };
    throw logError('position-conflict', 'Another writer has appended to it.', place);
  }

  async #streamInfo({ manager }: Client): Promise<StreamInfo> {
    const info = await ifStreamExists(manager.streams.info(this.#stream));
    if (info !== undefined) return info;
    throw natsError('nats-log-lost', 'Its stream is gone.', { log: this.name });
  }

  async #find(
    query: MsgRequest | NextMsgRequest,
    signal?: AbortSignal,
  ): Promise<Message | undefined> {
    const found = await this.#link.call((client) => this.#get(client, query), signal);
    return found ? this.#read(found.seq, found.header, found.data) : undefined;
  }

  /** Asks the stream's leader, since a direct get may be answered by a replica that lags. */
  async #get(client: Client, query: MsgRequest | NextMsgRequest): Promise<StoredMsg | null> {
    if (!(await hasHeldMessages(client, this.#stream))) return null;
    // The server takes `next_by_subj` here too, though the client's types leave it out.
    const request = client.manager.streams.getMessage(this.#stream, query as MsgRequest);
    return (await ifStreamExists(request)) ?? null;
  }

  #read(sequence: number, found: MsgHdrs | undefined, payload: Uint8Array): Message {
    const envelope = readEnvelope((name) => found?.get(name) ?? '');
    if (envelope !== undefined) return { ...envelope, sequence, payload };
    const place = { log: this.name, sequence };
    throw natsError('nats-log-damaged', "A message lacks Tidepet's headers.", place);
  }
}
