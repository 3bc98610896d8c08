import type {
  Bucket,
  FactEvent,
  FactValue,
  LogEvent,
  PetCheckpoint,
  PodMember,
  Span,
} from '@tidepet/core';
import { usageFact } from '@tidepet/plugin-api';
import type { PluginView } from '@tidepet/projections';

/** The shape of any hash that is long enough to stand for something. */
const HASH = /^(?:[0-9a-f]{2}){4,16}$/;

/** Replaces each hash in one log by its number in order of appearance. */
export class IdReplacer {
  readonly #agents = new Map<string, number>();
  readonly #names = new Map<string, number>();
  readonly #values = new Map<string, number>();

  inEvent(event: LogEvent): LogEvent {
    if (event.type === 'bucket') return { ...event, bucket: this.#inBucket(event.bucket) };
    if (event.type === 'fact') return this.#inFact(event);
    if (event.type === 'span-started') return { ...event, span: this.#inSpan(event.span) };
    if (event.type === 'span-ended') return { ...event, span: this.#inSpan(event.span) };
    if (event.type === 'birth' && event.imported?.start !== undefined) {
      const start = this.#inStart(event.imported.start);
      return { ...event, imported: { ...event.imported, start } };
    }
    if (event.type !== 'checkpoint') return event;
    const world = { ...event.world, members: this.#inPod(event.world.members) };
    return { ...event, world, ...(event.bucket && { bucket: this.#inBucket(event.bucket) }) };
  }

  /** A plugin's table may show hashes that it took from the log. Call it after the last event. */
  inView(view: PluginView): PluginView {
    const inText = (text: string): string =>
      text.replace(/[0-9a-f]{8,32}/g, (word) => {
        const number = this.#agents.get(word) ?? this.#values.get(word) ?? this.#names.get(word);
        return number === undefined ? word : `#${number}`;
      });
    const rows = view.rows.map((row) =>
      row.map((cell) => (typeof cell === 'string' ? inText(cell) : cell)),
    );
    return { ...view, columns: view.columns.map(inText), rows };
  }

  #agentHash(id: string): string {
    return id && hexOf(numberIn(this.#agents, id));
  }

  #valueHash(hash: string): string {
    return hexOf(numberIn(this.#values, hash));
  }

  /** A name's hash serves only to find loops, which the summary has done. */
  #inSpan<Some extends Span>(span: Some): Some {
    const id = this.#valueHash(span.id);
    numberIn(this.#names, span.nameHash);
    return { ...span, id, nameHash: '', agentId: this.#agentHash(span.agentId) };
  }

  #inFact(fact: FactEvent): FactEvent {
    const fields = Object.entries(fact.data).map(([name, value]): [string, FactValue] => {
      // These two serve only a recorder, and would add much to a report's size.
      if (fact.kind === usageFact.kind && (name === 'reply' || name === 'route')) return [name, ''];
      const isHash = typeof value === 'string' && (HASH.test(value) || this.#values.has(value));
      return [name, isHash ? this.#valueHash(value) : value];
    });
    const agent = fact.agentId && { agentId: this.#agentHash(fact.agentId) };
    return { ...fact, ...agent, data: Object.fromEntries(fields) };
  }

  #agentName(id: string): string {
    return `agent-${numberIn(this.#agents, id)}`;
  }

  #inBucket(bucket: Bucket): Bucket {
    return { ...bucket, agentIds: bucket.agentIds.map((id) => this.#agentName(id)) };
  }

  /** A member's phase is a hash of its id. */
  #inPod(members: readonly PodMember[]): PodMember[] {
    return members.map((member) => ({
      ...member,
      id: this.#agentName(member.id),
      phase: member.slot,
    }));
  }

  /** Voices and `lastStill` are free text that replay does not need. */
  #inStart(start: PetCheckpoint): PetCheckpoint {
    const { pod, telemetry } = start.frame;
    const frame = {
      ...start.frame,
      pod: this.#inPod(pod),
      telemetry: telemetry && this.#inBucket(telemetry),
    };
    return { ...start, members: this.#inPod(start.members), frame, voices: [], lastStill: '' };
  }
}

function numberIn(numbers: Map<string, number>, key: string): number {
  const number = numbers.get(key) ?? numbers.size + 1;
  numbers.set(key, number);
  return number;
}

/** The log's reader takes only the shape of a hash for an id. */
function hexOf(number: number): string {
  return number.toString(16).padStart(8, '0');
}
