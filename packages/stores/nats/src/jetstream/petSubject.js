import { headers } from '@nats-io/transport-node';
import { logError } from '@tidepet/log';
import { natsError } from '../errors.js';
import { headersOf, readEnvelope } from '../format/envelope.js';
import { tokenOf } from '../format/petToken.js';
import { API_CODES, hasApiCode } from './explain.js';
import { Feed } from './feed.js';
/** Small enough that a search, or a consumer's whole window, moves little data. */
const MAX_MESSAGE_BYTES = 64 * 1024;
const HEADER_ALLOWANCE_BYTES = 512;
const MIN_PAYLOAD_BYTES = 64;
const MESSAGE_ID_HEADER = 'Nats-Msg-Id';
/** The messages of one pet. */
export class PetSubject {
    name;
    #link;
    #stream;
    #subject;
    constructor(link, stream, name) {
        this.name = name;
        this.#link = link;
        this.#stream = stream;
        this.#subject = `${stream}.${tokenOf(name)}`;
    }
    /** How many bytes fit in a message, beside its headers. */
    payloadLimit() {
        return this.#link.call(async ({ connection }) => {
            const limit = Math.min(MAX_MESSAGE_BYTES, connection.info?.max_payload ?? Infinity);
            if (limit >= HEADER_ALLOWANCE_BYTES + MIN_PAYLOAD_BYTES)
                return limit - HEADER_ALLOWANCE_BYTES;
            throw natsError('nats-refused', `The server's max_payload of ${limit} bytes is too small.`);
        });
    }
    last(signal) {
        return this.#find({ last_by_subj: this.#subject }, signal);
    }
    /** The first message at or after a stream sequence. */
    firstFrom(sequence, signal) {
        return this.#find({ seq: sequence, next_by_subj: this.#subject }, signal);
    }
    feedFrom(sequence, signal) {
        return new Feed(this.#link, {
            stream: this.#stream,
            subject: this.#subject,
            sequence,
            signal,
            read: (message) => this.#read(message.seq, message.headers, message.data),
        });
    }
    /** Stores the message once, however often it has to be sent, and gives its stream sequence. */
    publish(outgoing) {
        return this.#link.call((client) => this.#send(client, outgoing));
    }
    async #send(client, outgoing) {
        const { id, envelope, payload, afterSequence } = outgoing;
        const messageHeaders = headers();
        for (const [name, value] of Object.entries(headersOf(envelope)))
            messageHeaders.set(name, value);
        try {
            const expect = { lastSubjectSequence: afterSequence };
            const options = { msgID: id, headers: messageHeaders, expect };
            return (await client.stream.publish(this.#subject, payload, options)).seq;
        }
        catch (error) {
            if (!hasApiCode(error, API_CODES.wrongLastSequence))
                throw error;
            return this.#settleConflict(client, outgoing);
        }
    }
    async #settleConflict(client, outgoing) {
        const last = await this.#get(client, { last_by_subj: this.#subject });
        // A cluster checks the sequence before the id, so a retry may collide with its own first try.
        if (last?.header.get(MESSAGE_ID_HEADER) === outgoing.id)
            return last.seq;
        if ((last?.seq ?? 0) === outgoing.afterSequence) {
            throw natsError('nats-unavailable', 'The stream has not caught up with its own messages.');
        }
        // Every message of a pet that was long idle may have expired.
        if (last === null)
            return this.#send(client, { ...outgoing, afterSequence: 0 });
        const place = { log: this.name, position: outgoing.envelope.position };
        throw logError('position-conflict', 'Another writer has appended to it.', place);
    }
    async #find(query, signal) {
        const found = await this.#link.call((client) => this.#get(client, query), signal);
        return found ? this.#read(found.seq, found.header, found.data) : undefined;
    }
    /** Asks the stream's leader, since a direct get may be answered by a replica that lags. */
    async #get({ manager }, query) {
        try {
            // The server takes `next_by_subj` here too, though the client's types leave it out.
            return await manager.streams.getMessage(this.#stream, query);
        }
        catch (error) {
            if (hasApiCode(error, API_CODES.streamNotFound))
                return null;
            throw error;
        }
    }
    #read(sequence, found, payload) {
        const envelope = readEnvelope((name) => found?.get(name) ?? '');
        if (envelope !== undefined)
            return { ...envelope, sequence, payload };
        const place = { log: this.name, sequence };
        throw natsError('nats-log-damaged', "A message lacks Tidepet's headers.", place);
    }
}
