import type { CallOutput, SourceReader, Work, WorkSink } from '@tidepet/plugin-api';
import { RecentMap } from './recentMap.js';

const COUNTED_ID = /^[a-z]*\d{1,4}$|[_:.-]\d{1,4}$/i;

/** An id that ends in a small number, such as `call_0` or `bash:1`. Any other is taken for unique. */
export function isCountedId(id: string): boolean {
  return COUNTED_ID.test(id);
}

/** One of the calls that had an id. */
interface Use {
  readonly id: string;
  readonly agentId: string;
  readonly startMs: number | undefined;
  endMs?: number | undefined;
}

interface Uses {
  latest: Use;
  /** A subagent's call may have the id of the call that started the subagent, and ends first. */
  readonly open: Use[];
  /** A file may repeat its lines, which then keep their times. */
  readonly byStartMs: Map<number | undefined, Use>;
  count: number;
}

class CallIds {
  readonly #usesById = new RecentMap<Uses>();
  readonly #slackMs: number;

  constructor(slackMs: number) {
    this.#slackMs = slackMs;
  }

  start(work: Work, startMs: number | undefined): Work {
    const { id, agentId = '' } = work;
    const isCall = work.toolName !== undefined || work.isWaiting === true;
    if (id === undefined || !isCall || !isCountedId(id)) return work;
    const uses = this.#usesById.get(id);
    const use = (uses && this.#repeated(uses, agentId, startMs)) ?? this.#add(id, agentId, startMs);
    // A route that began later has another count, so routes match these calls by what they are.
    return use.id === id ? work : { ...work, id: use.id, isIdMade: true };
  }

  /** A result may not say whose call it ends, or when that began. */
  whole(work: Work, startMs: number | undefined, endMs: number | undefined): Work {
    const uses = this.#usesById.get(work.id ?? '');
    const isOpen = uses?.open.some(({ agentId }) => agentId === (work.agentId ?? ''));
    const isKnown = uses !== undefined && (isOpen || startMs === undefined);
    const named = isKnown
      ? { ...work, id: this.current(String(work.id)) }
      : this.start(work, startMs ?? endMs);
    this.#close(work.id ?? '', named.id, endMs);
    return named.id === work.id ? work : { ...named, isIdMade: true };
  }

  end(id: string, endMs: number | undefined): string {
    const ownId = this.current(id);
    this.#close(id, ownId, endMs);
    return ownId;
  }

  current(id: string): string {
    const uses = this.#usesById.get(id);
    return (uses?.open.at(-1) ?? uses?.latest)?.id ?? id;
  }

  #close(id: string, ownId: string | undefined, endMs: number | undefined): void {
    const open = this.#usesById.get(id)?.open ?? [];
    const index = open.findIndex((use) => use.id === ownId);
    for (const use of index < 0 ? [] : open.splice(index, 1)) use.endMs = endMs;
  }

  #repeated(uses: Uses, agentId: string, startMs: number | undefined): Use | undefined {
    const open = uses.open.find((use) => use.agentId === agentId);
    if (open !== undefined || startMs === undefined) return open;
    const { latest } = uses;
    const isMeanwhile =
      startMs >= Number(latest.startMs) - this.#slackMs &&
      startMs <= Number(latest.endMs) + this.#slackMs;
    const repeated =
      isMeanwhile && latest.agentId === agentId ? latest : uses.byStartMs.get(startMs);
    if (repeated !== undefined) uses.latest = repeated;
    return repeated;
  }

  #add(id: string, agentId: string, startMs: number | undefined): Use {
    const known = this.#usesById.get(id);
    const use = { id: known === undefined ? id : `${id} #${++known.count}`, agentId, startMs };
    const uses: Uses = known ?? { latest: use, open: [], byStartMs: new Map(), count: 1 };
    uses.latest = use;
    uses.open.push(use);
    uses.byStartMs.set(startMs, use);
    this.#usesById.set(id, uses);
    return use;
  }
}

/**
 * Some providers number the calls of each reply from 0. This lets a reader use such ids as they are:
 * a call that begins under the id of one that has ended is a new call. `slackMs` is for a format
 * that tells of a call twice, at times that differ a little.
 */
export function withDistinctCalls(
  createReader: (sink: WorkSink) => SourceReader,
  slackMs = 0,
): (sink: WorkSink) => SourceReader {
  return (sink) => {
    const ids = new CallIds(slackMs);
    /** An output comes before its call's end, when the call may not have its own id yet. */
    const outputs = new RecentMap<CallOutput>(64);
    function withOutput(givenId = '', ownId = ''): string {
      const output = outputs.get(givenId);
      if (outputs.delete(givenId) && output) sink.output(ownId, output);
      return ownId;
    }
    return createReader({
      ...sink,
      start(work, atMs) {
        const id = sink.start(ids.start(work, atMs), atMs);
        return work.id ?? id;
      },
      end: (id, outcome, atMs, ...rest) =>
        sink.end(withOutput(id, ids.end(id, atMs)), outcome, atMs, ...rest),
      whole(work, result) {
        const named = ids.whole(work, result.startMs, result.endMs);
        withOutput(work.id, named.id);
        sink.whole(named, result);
      },
      output: (id, output) => void outputs.set(id, output),
      revise: (id, told) => sink.revise(ids.current(id), told),
      pause: (id) => sink.pause?.(ids.current(id)),
      resume: (id, atMs) => sink.resume?.(ids.current(id), atMs),
    });
  };
}
