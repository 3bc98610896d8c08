import { sha256 } from '@noble/hashes/sha256';
import { NOT_YET_HASHED, saltedHashes } from './hashes.js';
import { checkSpanCount } from './runLimits.js';
import { scrubFact } from './scrubFact.js';
/** Holds the facts of a file until its salt and its origin are known. */
export class FileFacts {
    #given = [];
    /** Facts have a salt of their own, so that they leave the spans and the state hash as they are. */
    #salt = sha256.create();
    #feedingSalt = {
        ...NOT_YET_HASHED,
        factValue: (text) => {
            this.#salt.update(text);
            return text;
        },
    };
    add(fact) {
        const { data } = scrubFact(fact, this.#feedingSalt);
        checkSpanCount(this.#given.push({ ...fact, data }));
    }
    /** In the order of their times. */
    scrubbed(times, spanSalt) {
        const { factValue } = saltedHashes(this.#salt.update(spanSalt).digest());
        const hashes = { ...saltedHashes(spanSalt), factValue };
        const facts = this.#given.splice(0).map((fact) => {
            const atMs = Math.min(times.toLogMs(fact.atMs), times.durationMs);
            return scrubFact({ ...fact, atMs }, hashes);
        });
        return facts.sort((left, right) => left.atMs - right.atMs);
    }
}
function timeOfMs(event) {
    if (event.type === 'bucket')
        return event.bucket.simTimeMs;
    return event.type === 'span-ended' ? event.span.startMs : Infinity;
}
/** A file's compiled events, with each fact ahead of the first one that is later. */
export function* withFacts(events, facts) {
    let index = 0;
    for (const event of events) {
        for (let fact = facts[index]; fact && fact.atMs < timeOfMs(event); fact = facts[++index]) {
            yield fact;
        }
        yield event;
    }
}
