import { sha256 } from '@noble/hashes/sha256';
import { compileSpans, type EndedSpan, type LogEvent } from '@tidepet/core';
import { endedSpan } from './endedSpan.js';
import { FileFacts, withFacts } from './fileFacts.js';
import { FileTimes } from './fileTimes.js';
import { NOT_YET_HASHED, saltedHashes } from './hashes.js';
import { checkSpanCount, checkWorkingTime, MAX_SPANS } from './runLimits.js';
import type { Source, UsageOptions, WorkSink } from '@tidepet/plugin-api';
import { factSink, type GivenFact } from './scrubFact.js';
import { UsageRecorder } from './usage/usageRecorder.js';
import { MADE_ID_MARK, WorkTracker } from './workTracker.js';

const SPANS_PER_SALT_UPDATE = 256;

function isMade(span: EndedSpan): boolean {
  return span.id.startsWith(MADE_ID_MARK);
}

/** Repeatable, and unknown to anyone who lacks the input. */
function saltOf(spans: readonly EndedSpan[]): Uint8Array {
  const hash = sha256.create();
  for (let from = 0; from < spans.length; from += SPANS_PER_SALT_UPDATE) {
    const part = spans.slice(from, from + SPANS_PER_SALT_UPDATE);
    hash.update(part.map((span) => span.id + span.nameHash).join());
  }
  return hash.digest();
}

/** The file driver: gathers the work that a source reports, and compiles it into a whole log. */
export class SpanCollector {
  readonly sink: WorkSink;
  readonly #source: Source;
  readonly #times: FileTimes;
  readonly #tracker: WorkTracker;
  readonly #spans = new Map<string, EndedSpan>();
  readonly #facts = new FileFacts();
  readonly #usage: UsageRecorder;
  /** They wait for the catalogue, so their place among the other facts would be a matter of luck. */
  readonly #usageFacts: GivenFact[] = [];

  constructor(source: Source, options: UsageOptions = {}) {
    this.#source = source;
    this.#times = new FileTimes(source.hasRelativeTimes === true);
    this.#tracker = new WorkTracker({
      hashes: NOT_YET_HASHED,
      idPrefix: '',
      maxOpenSpans: MAX_SPANS,
      endedIds: new Set<string>(),
      onStart: () => undefined,
      onEnd: (span) => this.#keep(span),
      onLateOutcome: (span, outcome) => this.#keep({ ...span, outcome }),
    });
    const placeMs = (atMs: number | undefined): number => this.#times.placeMs(atMs);
    const facts = factSink(placeMs, (fact) => this.#facts.add(fact));
    const onFact = (fact: GivenFact): void => checkSpanCount(this.#usageFacts.push(fact));
    this.#usage = new UsageRecorder({ ...options, hashes: NOT_YET_HASHED, idPrefix: '', onFact });
    const usage = this.#usage.sinkFor(source.name, placeMs, facts);
    this.sink = { ...this.#tracker.sinkFor(source, this.#times), ...facts, ...usage };
  }

  /** Await it after the last record and before `events`, or the catalogue's prices are not used. */
  async priced(): Promise<void> {
    await this.#usage.pending;
  }

  get spanCount(): number {
    return this.#spans.size + this.#tracker.open.size;
  }

  /** From the birth to the end. Call it once, after the last record; the result can be read again. */
  events(
    options: { readonly labels?: Readonly<Record<string, string>> | undefined } = {},
  ): Iterable<LogEvent> {
    const times = this.#times;
    this.#usage.finish();
    for (const fact of this.#usageFacts.splice(0)) this.#facts.add(fact);
    for (const span of [...this.#tracker.open.values()]) {
      this.#tracker.abandon(span, times.lastMs(span.startMs));
    }
    const { timing, durationMs, startedAtEpochMs } = times;
    const given = [...this.#spans.values()];
    this.#spans.clear();
    const salt = saltOf(given.filter((span) => !isMade(span) || !span.isContinuation));
    const spans = this.#scrubbed(given, salt);
    const facts = this.#facts.scrubbed(times, salt);
    checkWorkingTime(spans, durationMs);
    const pet = {
      expressionVersion: 2,
      wild: false,
      format: this.#source.name,
      timing,
      ...(startedAtEpochMs !== undefined && { startedAtEpochMs }),
      labels: options.labels ?? {},
    } as const;
    return {
      *[Symbol.iterator]() {
        yield { type: 'birth', pet };
        yield* withFacts(compileSpans(spans, durationMs), facts);
      },
    };
  }

  #keep(span: EndedSpan): void {
    this.#spans.set(span.id, span);
    checkSpanCount(this.#spans.size);
  }

  #scrubbed(spans: readonly EndedSpan[], salt: Uint8Array): EndedSpan[] {
    const times = this.#times;
    const hashes = saltedHashes(salt);
    return spans.map((span, index) => {
      const { id, failedAtMs } = span;
      const failure = failedAtMs === undefined ? undefined : times.toLogMs(failedAtMs);
      const scrubbed = endedSpan(span, times.toLogMs(span.endMs), span.outcome, failure);
      // An id that the agent never gave has nothing to hide.
      scrubbed.id = isMade(span) ? index.toString(16).padStart(8, '0') : hashes.spanId(id);
      scrubbed.nameHash = hashes.name(span.nameHash);
      scrubbed.agentId = hashes.agentId(span.agentId);
      scrubbed.startMs = times.toLogMs(span.startMs);
      return scrubbed;
    });
  }
}
