import { GenAiReader } from './genAiReader.js';
import { holdsItems, holdsMetrics, itemsIn } from './request.js';
/** Gives each item to the reader of the agent that sent it. A file's are held until its end. */
export class OtlpReader {
    #sink;
    #conventions;
    /** The key of the reader for unknown agents is undefined. */
    #agents = new Map();
    constructor(sink, conventions) {
        this.#sink = sink;
        this.#conventions = conventions;
    }
    read(record) {
        const items = itemsIn(record);
        for (const item of items) {
            const convention = this.#conventions.find((candidate) => candidate.claims(item));
            if (convention?.tellsOfWork(item) ?? item.signal === 'traces')
                this.#hold(item, convention);
        }
        if (this.#sink.isLive)
            this.#passOn();
        return holdsItems(record) || holdsMetrics(record);
    }
    finish() {
        this.#passOn();
        for (const { reader } of this.#agents.values())
            reader.finish?.();
    }
    #hold(item, convention) {
        const agent = this.#agents.get(convention) ?? {
            reader: convention?.createReader(this.#sink) ?? new GenAiReader(this.#sink),
            held: [],
        };
        agent.held.push(item);
        this.#agents.set(convention, agent);
    }
    #passOn() {
        for (const { reader, held } of this.#agents.values()) {
            reader.read(held.splice(0).sort((left, right) => (left.endMs ?? 0) - (right.endMs ?? 0)));
        }
    }
}
