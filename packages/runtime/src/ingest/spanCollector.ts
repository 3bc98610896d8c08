import { sha256 } from '@noble/hashes/sha256';
import { compileSpans, PetError, type EndedSpan, type LogEvent } from '@tidepet/core';
import { Coverage } from '../summary/coverage.js';
import { endedSpan } from './endedSpan.js';
import { FileTimes } from './fileTimes.js';
import { saltedHashes, type Hashes } from './hashes.js';
import type { Source, WorkSink } from './source.js';
import { MADE_ID_MARK, WorkTracker } from './workTracker.js';

const DAY_MS = 86_400_000;
const MAX_RUN_DAYS = 366;
const MAX_WORKING_DAYS = 31;
const MAX_SPANS = 5_000_000;
const MAX_EPOCH_MS = 8.64e15;
const SPANS_PER_SALT_UPDATE = 256;

/** The salt depends on the whole file, so hashing waits until it has been read. */
const NOT_YET_HASHED: Hashes = { spanId: (id) => id, name: (name) => name, agentId: (id) => id };

function tooLarge(check: string): PetError {
  return new PetError({
    code: 'run-too-large',
    message: 'This run is too large to import.',
    check,
    remedy: 'Check its timestamps and their unit, or split the file.',
  });
}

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

function workingMs(spans: readonly EndedSpan[], durationMs: number): number {
  const coverage = new Coverage(0, 0);
  for (const span of spans) if (!span.isContainer) coverage.add(span.startMs, span.endMs);
  return coverage.totals(durationMs, []).coveredMs;
}

/** The file driver: gathers the work that a source reports, and compiles it into a whole log. */
export class SpanCollector {
  readonly sink: WorkSink;
  readonly #source: Source;
  readonly #times: FileTimes;
  readonly #tracker: WorkTracker;
  readonly #spans = new Map<string, EndedSpan>();

  constructor(source: Source) {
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
    this.sink = this.#tracker.sinkFor(source, this.#times);
  }

  get spanCount(): number {
    return this.#spans.size + this.#tracker.open.size;
  }

  /** From the birth to the end. Call it once, after the last record; the result can be read again. */
  events(
    options: { readonly labels?: Readonly<Record<string, string>> | undefined } = {},
  ): Iterable<LogEvent> {
    const times = this.#times;
    for (const span of [...this.#tracker.open.values()]) {
      this.#tracker.abandon(span, times.lastMs(span.startMs));
    }
    const { timing, durationMs, startedAtEpochMs } = times;
    const spans = this.#scrubbedSpans();
    this.#checkLimits(spans);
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
        yield* compileSpans(spans, durationMs);
      },
    };
  }

  #keep(span: EndedSpan): void {
    if (this.#spans.size >= MAX_SPANS) throw tooLarge(`It has over ${MAX_SPANS} pieces of work.`);
    this.#spans.set(span.id, span);
  }

  #checkLimits(spans: readonly EndedSpan[]): void {
    const { durationMs, startedAtEpochMs = 0 } = this.#times;
    if (Math.abs(startedAtEpochMs) > MAX_EPOCH_MS) throw tooLarge('Its times are not dates.');
    if (durationMs > MAX_RUN_DAYS * DAY_MS) throw tooLarge(`It lasts over ${MAX_RUN_DAYS} days.`);
    const limitMs = MAX_WORKING_DAYS * DAY_MS;
    if (durationMs > limitMs && workingMs(spans, durationMs) > limitMs) {
      throw tooLarge(`Its work fills over ${MAX_WORKING_DAYS} days.`);
    }
  }

  #scrubbedSpans(): EndedSpan[] {
    const times = this.#times;
    const spans = [...this.#spans.values()];
    this.#spans.clear();
    const hashes = saltedHashes(
      saltOf(spans.filter((span) => !isMade(span) || !span.isContinuation)),
    );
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
