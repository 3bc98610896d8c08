import { sha256 } from '@noble/hashes/sha256';
import type { FactEvent, FactValue, LogEvent } from '@tidepet/core';
import type { FactDefinition } from '@tidepet/plugin-api';
import type { FileTimes } from './fileTimes.js';
import { NOT_YET_HASHED, saltedHashes, type Hashes } from './hashes.js';
import { checkSpanCount } from './runLimits.js';
import { fieldsOf, scrubFact, type GivenFact } from './scrubFact.js';

/** Each call to the hash has a cost of its own, so it is given this much text at a time. */
const SALT_UPDATE_UNITS = 4096;

/** A fact whose private strings are not yet hashed. */
interface FactDraft extends FactEvent {
  atMs: number;
  agentId?: string;
  readonly data: Record<string, FactValue>;
}

/** Holds the facts of a file until its salt and its origin are known. */
export class FileFacts {
  readonly #drafts: FactDraft[] = [];
  /** One for each draft. */
  readonly #definitions: FactDefinition<unknown>[] = [];
  /** Facts have a salt of their own, so that they leave the spans and the state hash as they are. */
  readonly #salt = sha256.create();
  #saltText = '';
  readonly #feedingSalt: Hashes = {
    ...NOT_YET_HASHED,
    factValue: (text) => {
      this.#saltText += text;
      return text;
    },
  };

  add(fact: GivenFact): void {
    checkSpanCount(this.#drafts.push(scrubFact(fact, this.#feedingSalt)));
    this.#definitions.push(fact.definition);
    if (this.#saltText.length < SALT_UPDATE_UNITS) return;
    this.#salt.update(this.#saltText);
    this.#saltText = '';
  }

  /** In the order of their times. They are changed in place, since a long file has many. */
  scrubbed(times: FileTimes, spanSalt: Uint8Array): FactEvent[] {
    const { factValue } = saltedHashes(this.#salt.update(this.#saltText).update(spanSalt).digest());
    const { agentId } = saltedHashes(spanSalt);
    const facts = this.#drafts.splice(0);
    for (const [index, definition] of this.#definitions.splice(0).entries()) {
      const fact = facts[index] as FactDraft;
      const { data } = fact;
      fact.atMs = Math.min(times.toLogMs(fact.atMs), times.durationMs);
      if (fact.agentId !== undefined) fact.agentId = agentId(fact.agentId);
      for (const [name, field] of fieldsOf(definition)) {
        if (field === 'hash' && Object.hasOwn(data, name))
          data[name] = factValue(String(data[name]));
      }
    }
    return facts.sort((left, right) => left.atMs - right.atMs);
  }
}

function timeOfMs(event: LogEvent): number {
  if (event.type === 'bucket') return event.bucket.simTimeMs;
  return event.type === 'span-ended' ? event.span.startMs : Infinity;
}

/** A file's compiled events, with each fact ahead of the first one that is later. */
export function* withFacts(
  events: Iterable<LogEvent>,
  facts: readonly FactEvent[],
): Generator<LogEvent, void> {
  let index = 0;
  for (const event of events) {
    for (let fact = facts[index]; fact && fact.atMs < timeOfMs(event); fact = facts[++index]) {
      yield fact;
    }
    yield event;
  }
}
