import { invalidProtobuf } from './errors.js';
import { textFromWire, textToWire } from './scalars.js';
/**
 * One byte can refer to a long id, which is later hashed and written in full. So a reader allows
 * this many units for each byte of input, and a writer shares only ids that are no longer.
 */
const UNITS_PER_BYTE = 64;
const FREE_UNITS = 2 ** 24;
export const MAX_AGENT_IDS = 2 ** 20;
/** Lists each agent id of a message once, so that buckets can refer to it. */
export class AgentTableWriter {
    entries = [];
    #indexes = new Map();
    indexOf(id) {
        const known = this.#indexes.get(id);
        if (known !== undefined)
            return known;
        const index = this.entries.push(textToWire(id)) - 1;
        if (id.length <= UNITS_PER_BYTE)
            this.#indexes.set(id, index);
        return index;
    }
}
export class AgentTableReader {
    #ids;
    #unitsLeft;
    constructor(entries, messageBytes) {
        this.#ids = entries.map(textFromWire);
        this.#unitsLeft = FREE_UNITS + UNITS_PER_BYTE * messageBytes;
    }
    idAt(index) {
        const id = this.#ids[index];
        if (id === undefined) {
            throw invalidProtobuf('A bucket may only refer to a listed agent id.', { found: index });
        }
        this.#unitsLeft -= id.length;
        if (this.#unitsLeft >= 0)
            return id;
        throw invalidProtobuf('Its buckets refer to too much text for its size.');
    }
}
