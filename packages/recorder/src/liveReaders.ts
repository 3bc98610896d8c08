import type { Source, SourceReader, WorkSink } from '@tidepet/plugin-api';
import type { Hashes } from './hashes.js';
import type { LiveWork } from './liveWork.js';
import type { LogClock } from './logClock.js';
import { mutedSink } from './routes/mutedSink.js';
import { RouteMerger } from './routes/routeMerger.js';
import type { Reporter } from './scrub.js';
import { factSink, scrubFact, type GivenFact } from './scrubFact.js';
import type { UsageRecorder } from './usage/usageRecorder.js';

/**
 * What a line of a session file is to the log. `history` is from before the recorder met the run:
 * it counts, and nothing reacts to it. `skipped` is stored already, or belongs to another run.
 */
export type LineAge = 'new' | 'history' | 'skipped';

export type FileReader = (record: unknown, age: LineAge) => void;

/** The readers of a live log: one for each source, and one for each file that is followed. */
export class LiveReaders {
  readonly merger: RouteMerger;
  readonly #work: LiveWork;
  readonly #usage: UsageRecorder;
  readonly #time: LogClock;
  readonly #hashes: Hashes;
  readonly #readers = new Map<Source | string, SourceReader>();

  constructor(work: LiveWork, usage: UsageRecorder, time: LogClock, hashes: Hashes) {
    this.#usage = usage;
    this.#work = work;
    this.#time = time;
    this.#hashes = hashes;
    this.merger = new RouteMerger({
      idPrefix: String(time.nowMs),
      isOpen: (id) => work.tracker.open.has(hashes.spanId(id)),
      correct: (id, was, outcome) => work.correct(hashes.spanId(id), was, outcome),
    });
  }

  /** A sink that writes straight to the log. */
  sinkFor(source: Reporter): WorkSink {
    const work = this.#work;
    const times = this.#time.timekeeper(source.hasRelativeTimes === true);
    const addFact = (fact: GivenFact): void => work.add(scrubFact(fact, this.#hashes));
    const facts = factSink(times.placeMs, addFact);
    const usage = this.#usage.sinkFor(source.name, times.placeMs, facts);
    return { ...work.tracker.sinkFor(source, times), ...facts, ...usage };
  }

  readerOf(source: Source): SourceReader {
    const reader = this.#readers.get(source) ?? source.createReader(this.#mergedSinkFor(source));
    this.#readers.set(source, reader);
    return reader;
  }

  /** It takes the place of any earlier reader of the file, as when that has been replaced. */
  openFile(source: Source, name: string): FileReader {
    let isMuted = false;
    const sink = mutedSink(this.#mergedSinkFor(source), () => isMuted, this.#usage.skipped);
    const reader = source.createReader(sink);
    this.#readers.set(name, reader);
    return (record, age) => {
      isMuted = age === 'skipped';
      this.#work.isHistory = age === 'history';
      try {
        reader.read(record);
      } finally {
        this.#work.isHistory = false;
      }
    };
  }

  finish(): void {
    for (const reader of this.#readers.values()) reader.finish?.();
  }

  #mergedSinkFor(source: Source): WorkSink {
    const { route, toolAliases } = source;
    const sink = this.sinkFor(source);
    return route === undefined ? sink : this.merger.sinkFor({ route, sink, toolAliases });
  }
}
