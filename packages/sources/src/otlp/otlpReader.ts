import { inputError } from '@tidepet/intake';
import type { SourceReader, WorkSink, MemoryTable } from '@tidepet/plugin-api';
import type { ItemReader, OtlpConvention } from './convention.js';
import { GenAiReader } from './genAiReader.js';
import { GenAiTurns } from './genAiTurns.js';
import type { OtlpItem } from './items.js';
import { isRequest, itemsIn } from './request.js';
import { bothReaders } from './withTurns.js';

const NO_WORK =
  "It is OTLP with no agent's work in it. Metrics, and the logs of unknown agents, are not read.";

/** Gives each item to the reader of the agent that sent it. A file's are held until its end. */
export class OtlpReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #conventions: readonly OtlpConvention[];
  /** The key of the reader for unknown agents is undefined. */
  readonly #agents = new Map<
    OtlpConvention | undefined,
    { reader: ItemReader; held: OtlpItem[] }
  >();
  /** So that a reader which holds work back from before a restart is finished too. */
  readonly #usedAgents: MemoryTable<true>;
  #hasRequests = false;

  constructor(sink: WorkSink, conventions: readonly OtlpConvention[]) {
    this.#sink = sink;
    this.#conventions = conventions;
    this.#usedAgents = sink.memory.table('conventions');
    for (const one of conventions) if (this.#usedAgents.has(one.agent ?? '')) this.#heldOf(one);
  }

  read(record: unknown): boolean {
    this.#hasRequests ||= isRequest(record);
    const items = itemsIn(record);
    for (const item of items) {
      const convention = this.#conventions.find((candidate) => candidate.claims(item));
      if (convention?.tellsOfWork(item) ?? item.signal === 'traces')
        this.#heldOf(convention).push(item);
    }
    if (this.#sink.isLive) this.#passOn();
    return isRequest(record);
  }

  finish(): void {
    const isWorkless = this.#hasRequests && this.#agents.size === 0;
    if (isWorkless && !this.#sink.isLive) throw inputError('unknown-format', NO_WORK);
    this.#passOn();
    for (const { reader } of this.#agents.values()) reader.finish?.();
  }

  #heldOf(convention: OtlpConvention | undefined): OtlpItem[] {
    const known = this.#agents.get(convention);
    if (known !== undefined) return known.held;
    if (convention?.agent) this.#usedAgents.set(convention.agent, true);
    const agent = {
      reader:
        convention?.createReader(this.#sink) ??
        bothReaders(new GenAiReader(this.#sink), new GenAiTurns(this.#sink)),
      held: [] as OtlpItem[],
    };
    this.#agents.set(convention, agent);
    return agent.held;
  }

  #passOn(): void {
    for (const { reader, held } of this.#agents.values()) {
      reader.read(held.splice(0).sort((left, right) => (left.endMs ?? 0) - (right.endMs ?? 0)));
    }
  }
}
