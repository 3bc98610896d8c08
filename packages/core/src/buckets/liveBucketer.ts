import type { Bucket } from '../model/bucket.js';
import { failureTimeMs, type EndedSpan, type Span } from '../model/span.js';
import { BUCKET_MS, sequenceAtMs } from '../model/time.js';
import { measureBucket, type Work } from './kernel.js';
import { LoopWindow } from './loopWindow.js';
import { workOf } from './spanWork.js';

/**
 * The live driver. One bucket is open at a time; the clock seals it, and it takes the next slot,
 * so the pet shows work 400 ms after it happens. Seal up to the present before adding a span.
 */
export class LiveBucketer {
  readonly #loops = new LoopWindow();
  readonly #openWork = new Map<string, Work>();
  #endedWork: Work[] = [];
  #errors = 0;
  #openSequence: number;

  constructor(startMs = 0) {
    this.#openSequence = sequenceAtMs(startMs);
  }

  /** When the open bucket ends. */
  get sealsAtMs(): number {
    return this.#fromMs + BUCKET_MS;
  }

  /** True when sealing would give nothing, so that no timer is needed. */
  get isIdle(): boolean {
    return this.#openWork.size === 0 && this.#endedWork.length === 0 && this.#errors === 0;
  }

  start(span: Span): void {
    if (span.isContainer || this.#openWork.has(span.id)) return;
    this.#openWork.set(span.id, this.#begin(span));
  }

  /** A span that was never started, and is already over, adds one onset to the open bucket. */
  end(span: EndedSpan): void {
    const open = this.#openWork.get(span.id);
    if (open === undefined && span.isContainer) return;
    const work = open ?? this.#begin(span);
    this.#openWork.delete(span.id);
    const endMs = Math.max(work.startMs, span.endMs);
    if (work.startMs >= this.#fromMs || endMs > this.#fromMs) {
      this.#endedWork.push({ ...work, endMs });
    }
    if (failureTimeMs(span) !== undefined) this.#errors++;
  }

  /** Shows a failure that became known only after its span had ended. */
  addError(): void {
    this.#errors++;
  }

  /** Seals every bucket that has ended by `nowMs`. Silence gives none. */
  sealUntil(nowMs: number): Bucket[] {
    const sealed: Bucket[] = [];
    while (this.sealsAtMs <= nowMs && !this.isIdle) sealed.push(this.#seal());
    this.#openSequence = Math.max(this.#openSequence, sequenceAtMs(nowMs));
    return sealed;
  }

  /** Seals the open bucket, and leaves the rest of the time until `nowMs` unobserved. */
  skipTo(nowMs: number): Bucket[] {
    const sealed = this.sealUntil(Math.min(nowMs, this.sealsAtMs));
    this.#openSequence = Math.max(this.#openSequence, sequenceAtMs(nowMs));
    return sealed;
  }

  get #fromMs(): number {
    return this.#openSequence * BUCKET_MS;
  }

  #begin(span: Span): Work {
    const isInOpenBucket = span.startMs >= this.#fromMs && span.startMs < this.sealsAtMs;
    const work = workOf(span, isInOpenBucket ? span.startMs : this.#fromMs, Infinity);
    if (work.loopName !== undefined) this.#loops.add(work.startMs, work.loopName);
    return work;
  }

  #seal(): Bucket {
    const bucket = measureBucket({
      sequence: this.#openSequence + 1,
      fromMs: this.#fromMs,
      work: [...this.#endedWork, ...this.#openWork.values()],
      errors: this.#errors,
      repeats: this.#loops.shareBefore(this.sealsAtMs),
    });
    this.#endedWork = [];
    this.#errors = 0;
    this.#openSequence++;
    return bucket;
  }
}
