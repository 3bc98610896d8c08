import { DiscardPolicy, RetentionPolicy, StorageType, type StreamConfig } from '@nats-io/jetstream';
import { nanos } from '@nats-io/transport-node';
import { natsError } from '../errors.js';
import { nameOf } from '../format/petToken.js';
import type { Settings } from '../settings.js';
import { API_CODES, hasApiCode, ifStreamExists } from './explain.js';
import { hasHeldMessages } from './hasHeldMessages.js';
import { Link, type Client } from './link.js';
import { PetSubject } from './petSubject.js';

/** A later retry is still refused by the sequence check, so the server need not remember more. */
const DUPLICATE_WINDOW_MS = 30_000;
const UNLIMITED_AGE = 0;
const UNLIMITED_BYTES = -1;

function configOf(settings: Settings): Partial<StreamConfig> & { name: string } {
  const { stream, replicas, retentionMs, maxBytes } = settings;
  return {
    name: stream,
    subjects: [`${stream}.*`],
    storage: StorageType.File,
    retention: RetentionPolicy.Limits,
    discard: DiscardPolicy.Old,
    num_replicas: replicas,
    max_age: retentionMs === Infinity ? UNLIMITED_AGE : nanos(Math.round(retentionMs)),
    max_bytes: maxBytes > Number.MAX_SAFE_INTEGER ? UNLIMITED_BYTES : Math.round(maxBytes),
    duplicate_window: nanos(Math.round(Math.min(DUPLICATE_WINDOW_MS, retentionMs))),
  };
}

/** The stream that holds every pet of a store. */
export class PetStream {
  readonly #settings: Settings;
  readonly #link: Link;
  #ensuring: Promise<void> | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#link = new Link(settings);
  }

  subject(name: string): PetSubject {
    return new PetSubject(this.#link, this.#settings.stream, name);
  }

  /** A stream that exists is never changed: one job must not shorten the retention of all. */
  ensureExists(): Promise<void> {
    this.#ensuring ??= this.#link
      .call((client) => this.#createUnlessPresent(client))
      .finally(() => (this.#ensuring = undefined));
    return this.#ensuring;
  }

  listNames(): Promise<string[]> {
    const { stream } = this.#settings;
    return this.#link.call(async (client) => {
      if (!(await hasHeldMessages(client, stream))) return [];
      const query = { subjects_filter: `${stream}.*` };
      const info = await ifStreamExists(client.manager.streams.info(stream, query));
      const subjects = Object.keys(info?.state.subjects ?? {});
      return subjects.flatMap((subject) => nameOf(subject.slice(stream.length + 1)) ?? []).sort();
    });
  }

  close(): Promise<void> {
    return this.#link.close();
  }

  async #createUnlessPresent({ manager }: Client): Promise<void> {
    const { stream } = this.#settings;
    const info = await ifStreamExists(manager.streams.info(stream));
    if (info) return this.#checkFit(info.config);
    await manager.streams.add(configOf(this.#settings)).catch((error: unknown) => {
      // Another job has just made it, with other settings.
      if (!hasApiCode(error, API_CODES.streamNameInUse)) throw error;
    });
  }

  #checkFit({ name: stream, subjects = [], retention }: StreamConfig): void {
    const takesPets = subjects.includes(`${stream}.*`) || subjects.includes(`${stream}.>`);
    if (takesPets && retention === RetentionPolicy.Limits) return;
    const check = `A stream of this name exists. It must take ${stream}.*, with limits retention.`;
    throw natsError('nats-refused', check, { stream });
  }
}
