import { AckPolicy, DeliverPolicy, type Consumer, type JsMsg } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import type { PetError } from '@tidepet/core';
import { natsError } from '../errors.js';
import type { Message } from '../format/envelope.js';
import type { Client, Link } from './link.js';

/** With the largest messages, a window is half of what a server holds for a slow client. */
const WINDOW_MESSAGES = 512;
const WINDOW_MS = 5000;
const HEARTBEAT_MS = 2000;
const ABANDONED_AFTER_MS = 30_000;

interface FeedOptions {
  readonly stream: string;
  readonly subject: string;
  readonly sequence: number;
  readonly signal: AbortSignal;
  read(message: JsMsg): Message;
}

/**
 * A subject's messages in order, from a consumer that needs no acknowledgements. When a message
 * or the consumer is lost, the feed just ends, and its reader starts another.
 */
export class Feed {
  /** Set if the server will not fetch for this reader, so that another feed is of no use. */
  refusal: PetError | undefined;
  readonly #link: Link;
  readonly #consumer: Promise<Consumer>;
  readonly #options: FeedOptions;
  #receivedCount = 0;
  #isBroken = false;
  #isStarting = true;

  constructor(link: Link, options: FeedOptions) {
    this.#link = link;
    this.#options = options;
    this.#consumer = link.call((client) => this.#createConsumer(client), options.signal);
    // A failure is thrown by `messages`.
    void this.#consumer.catch(() => undefined).then(() => (this.#isStarting = false));
  }

  /** True while `messages` would have to wait for the consumer to be made. */
  get isStarting(): boolean {
    return this.#isStarting;
  }

  /** Ends after a quiet window unless it `waits`, in which case only a fault or the signal ends it. */
  async *messages({ waits }: { waits: boolean }): AsyncGenerator<Message> {
    const { signal, read } = this.#options;
    const consumer = await this.#consumer;
    while (!signal.aborted && !this.#isBroken) {
      const countBefore = this.#receivedCount;
      for await (const message of this.#window(consumer)) yield read(message);
      if (this.#receivedCount > countBefore || signal.aborted) continue;
      if (!waits || !(await this.#isInStep(consumer))) return;
    }
  }

  /** The server removes an abandoned consumer by itself, so nobody waits for this. */
  close(): void {
    this.#consumer.then((consumer) => consumer.delete()).catch(() => undefined);
  }

  async #createConsumer(client: Client): Promise<Consumer> {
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

  async *#window(consumer: Consumer): AsyncGenerator<JsMsg> {
    const { signal } = this.#options;
    const { name, config } = await consumer.info(true);
    let stop = (): void => undefined;
    const denials = this.#link.deniedSubjects$.subscribe((subject) => {
      if (!subject.includes('.MSG.NEXT.') || !subject.endsWith(`.${name}`)) return;
      this.#refuse('nats-denied', 'The account may not publish to $JS.API.CONSUMER.MSG.NEXT.>.');
      stop();
    });
    try {
      const window = await consumer.fetch({
        max_messages: Math.min(WINDOW_MESSAGES, config.max_batch || Infinity),
        expires: WINDOW_MS,
        idle_heartbeat: HEARTBEAT_MS,
      });
      stop = () => window.stop();
      signal.addEventListener('abort', stop);
      if (signal.aborted) return;
      for await (const message of window) {
        this.#isBroken = message.info.deliverySequence !== ++this.#receivedCount;
        if (this.#isBroken) return;
        yield message;
      }
    } catch (error) {
      this.#isBroken = true;
      const words = error instanceof Error ? error.message : '';
      if (/^exceeded/i.test(words)) this.#refuse('nats-refused', `The server said "${words}".`);
    } finally {
      denials.unsubscribe();
      signal.removeEventListener('abort', stop);
      stop();
    }
  }

  #refuse(code: 'nats-denied' | 'nats-refused', cause: string): void {
    this.#isBroken = true;
    this.refusal = natsError(code, `${cause} Reading goes on, one message at a time.`);
  }

  /** A message that was lost on its way would otherwise show only when the next one came. */
  async #isInStep(consumer: Consumer): Promise<boolean> {
    const info = await consumer.info().catch(() => undefined);
    return info?.delivered.consumer_seq === this.#receivedCount;
  }
}
