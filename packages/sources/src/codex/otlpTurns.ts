import { countedFact, type WorkSink } from '@tidepet/plugin-api';
import { endingOfApiError, setOf, SUCCEEDED, TurnFacts, UNTOLD } from '../kit/index.js';
import type { ItemReader } from '../otlp/convention.js';
import type { OtlpItem } from '../otlp/items.js';
import { OtlpTurns } from '../otlp/otlpTurns.js';
import type { TurnConvention } from '../otlp/withTurns.js';
import { CALL_PROBE } from './otlpUnanswered.js';

const TURN_SPAN = 'session_task.turn';
const PROMPT = 'codex.user_prompt';
const REQUESTS = setOf('codex.api_request codex.websocket_request');
const CALL_STEPS = setOf(`${CALL_PROBE} codex.tool_decision codex.tool_result`);

function isReply({ attributes }: OtlpItem): boolean {
  return attributes['event.kind'] === 'response.completed';
}

function threadIdOf(item: OtlpItem): unknown {
  if (item.name === CALL_PROBE) return item.attributes.thread_id;
  const parts = item.signal === 'logs' ? [item] : [item, ...item.events];
  return parts.map(({ attributes }) => attributes['conversation.id']).find(Boolean);
}

/** The main thread is the first to be prompted. A turn that ends on a reply has succeeded. */
class CodexTurnReader implements ItemReader {
  readonly #sink: WorkSink;
  readonly #turns: OtlpTurns;
  readonly #main: { id?: string };

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#turns = new OtlpTurns(new TurnFacts(sink), sink.memory);
    this.#main = sink.memory.keep('main-thread', {});
  }

  read(items: readonly OtlpItem[]): void {
    for (const item of items) {
      const { id } = this.#sink.memory.hashed({ id: String(threadIdOf(item)) });
      if (item.name === PROMPT && this.#main.id === undefined) {
        this.#main.id = id;
        // The logs have each request, and the spans do not.
        this.#sink.record(countedFact, { what: 'retries' }, { atMs: item.endMs });
      }
      if (id === this.#main.id) this.#read(item);
    }
    this.#turns.flush();
  }

  finish(): void {
    this.#turns.finish();
  }

  #read(item: OtlpItem): void {
    const { name, attributes, startMs, endMs } = item;
    const hasFailed = !CALL_STEPS.has(name) && attributes['error.message'] !== undefined;
    if (name === TURN_SPAN) this.#turns.span(startMs, endMs);
    else if (name === PROMPT) this.#turns.prompt(endMs);
    else if (hasFailed)
      this.#turns.step(
        endingOfApiError(attributes['http.response.status_code'], attributes['error.message']),
        endMs,
      );
    else this.#turns.step(isReply(item) ? SUCCEEDED : UNTOLD, endMs);
  }
}

export const codexTurns: TurnConvention = {
  tellsOfWork(item) {
    const { name, signal } = item;
    if (signal === 'traces') return name === TURN_SPAN;
    if (name === CALL_PROBE) return item.attributes.stage === 'tool';
    return name === PROMPT || REQUESTS.has(name) || CALL_STEPS.has(name) || isReply(item);
  },
  createReader: (sink) => new CodexTurnReader(sink),
};
