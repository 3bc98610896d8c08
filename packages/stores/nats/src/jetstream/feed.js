import { AckPolicy, DeliverPolicy } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
/** With the largest messages, a window is half of what a server holds for a slow client. */
const WINDOW_MESSAGES = 512;
const WINDOW_MS = 5000;
const HEARTBEAT_MS = 2000;
const ABANDONED_AFTER_MS = 30000;
/**
 * A subject's messages in order, from a consumer that needs no acknowledgements. When a message
 * or the consumer is lost, the feed just ends, and its reader starts another.
 */
export class Feed {
    #consumer;
    #options;
    #receivedCount = 0;
    #isBroken = false;
    #isStarting = true;
    constructor(link, options) {
        this.#options = options;
        this.#consumer = link.call((client) => this.#createConsumer(client), options.signal);
        // A failure is thrown by `messages`.
        void this.#consumer.catch(() => undefined).then(() => (this.#isStarting = false));
    }
    /** True while `messages` would have to wait for the consumer to be made. */
    get isStarting() {
        return this.#isStarting;
    }
    /** Ends after a quiet window unless it `waits`, in which case only a fault or the signal ends it. */
    async *messages({ waits }) {
        const { signal, read } = this.#options;
        const consumer = await this.#consumer;
        while (!signal.aborted && !this.#isBroken) {
            const countBefore = this.#receivedCount;
            for await (const message of this.#window(consumer))
                yield read(message);
            if (this.#receivedCount > countBefore || signal.aborted)
                continue;
            if (!waits || !(await this.#isInStep(consumer)))
                return;
        }
    }
    /** The server removes an abandoned consumer by itself, so nobody waits for this. */
    close() {
        this.#consumer.then((consumer) => consumer.delete()).catch(() => undefined);
    }
    async #createConsumer(client) {
        const { stream, subject, sequence } = this.#options;
        const info = await client.manager.consumers.add(stream, {
            filter_subject: subject,
            deliver_policy: DeliverPolicy.StartSequence,
            opt_start_seq: sequence,
            ack_policy: AckPolicy.None,
            inactive_threshold: nanos(ABANDONED_AFTER_MS),
            mem_storage: true,
            num_replicas: 1,
        });
        return client.stream.consumers.getConsumerFromInfo(info);
    }
    async *#window(consumer) {
        const { signal } = this.#options;
        let stop = () => undefined;
        try {
            const window = await consumer.fetch({
                max_messages: WINDOW_MESSAGES,
                expires: WINDOW_MS,
                idle_heartbeat: HEARTBEAT_MS,
            });
            stop = () => window.stop();
            signal.addEventListener('abort', stop);
            if (signal.aborted)
                return;
            for await (const message of window) {
                this.#isBroken = message.info.deliverySequence !== ++this.#receivedCount;
                if (this.#isBroken)
                    return;
                yield message;
            }
        }
        catch {
            this.#isBroken = true;
        }
        finally {
            signal.removeEventListener('abort', stop);
            stop();
        }
    }
    /** A message that was lost on its way would otherwise show only when the next one came. */
    async #isInStep(consumer) {
        const info = await consumer.info().catch(() => undefined);
        return info?.delivered.consumer_seq === this.#receivedCount;
    }
}
