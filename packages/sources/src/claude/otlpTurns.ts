import type { TurnEnding, WorkSink, MemoryTable } from '@tidepet/plugin-api';
import {
  CUT_OFF,
  endingOfApiError,
  INTERRUPTED,
  setOf,
  SUCCEEDED,
  textOf,
  TurnFacts,
  UNTOLD,
} from '../kit/index.js';
import { isFalse } from '../otlp/attributes.js';
import type { ItemReader } from '../otlp/convention.js';
import type { OtlpItem, OtlpSpan } from '../otlp/items.js';
import { OtlpTurns } from '../otlp/otlpTurns.js';
import type { TurnConvention } from '../otlp/withTurns.js';

/** Other requests are for a subagent, a title or a compaction. */
const MAIN_SOURCE = /^(?:sdk|repl_main_thread)/;
const ENDING_OF_STOP = new Map<unknown, TurnEnding>([
  ['end_turn', SUCCEEDED],
  ['stop_sequence', SUCCEEDED],
  ['max_tokens', CUT_OFF],
  // The model asked for a call, and never got to read its result.
  ['tool_use', INTERRUPTED],
]);

/** Far more than Claude Code makes, so that a wrong count cannot fill the log. */
const MAX_RETRIES = 1000;

const NAMES = setOf('interaction llm_request user_prompt api_error compaction');

function nameOf({ name }: OtlpItem): string {
  return name.replace('claude_code.', '');
}

/** Finds turns in spans and log records, retries in spans, and compactions in log records. */
class ClaudeTurnReader implements ItemReader {
  readonly #turns: OtlpTurns;
  readonly #retries: TurnFacts;
  readonly #compactions: TurnFacts;
  /** An exporter may send a batch twice. */
  readonly #seen: MemoryTable<true>;

  constructor(sink: WorkSink) {
    this.#turns = new OtlpTurns(new TurnFacts(sink), sink.memory);
    this.#seen = sink.memory.table('seen', 8192);
    this.#retries = new TurnFacts(sink, ['retries']);
    this.#compactions = new TurnFacts(sink, ['compactions']);
  }

  read(items: readonly OtlpItem[]): void {
    for (const item of items) this.#read(item, nameOf(item));
    this.#turns.flush();
  }

  finish(): void {
    this.#turns.finish();
  }

  #read(item: OtlpItem, name: string): void {
    const { attributes, startMs, endMs } = item;
    const key = item.signal === 'traces' ? item.id : `${name} ${endMs}`;
    if (this.#seen.get(key)) return;
    this.#seen.set(key, true);
    if (item.signal === 'logs') this.#compactions.declare(endMs);
    if (name === 'interaction') this.#turns.span(startMs, endMs);
    else if (name === 'llm_request' && item.signal === 'traces') this.#readRequest(item);
    else if (name === 'api_error' && isMain(item)) this.#turns.step(endingOfFailure(item), endMs);
    else if (name === 'user_prompt') this.#turns.prompt(endMs);
    else if (name === 'compaction' && !isFalse(attributes.success)) {
      this.#compactions.compaction(endMs);
    }
  }

  /** One span covers every attempt, with an event for each. */
  #readRequest(span: OtlpSpan): void {
    const { attributes, events, startMs, endMs } = span;
    this.#retries.declare(endMs);
    const timesMs = events.filter((event) => 'attempt' in event.attributes).map((one) => one.endMs);
    const retryCount = Math.min(Number(attributes.attempt ?? 1) - 1, MAX_RETRIES);
    for (let index = 0; index < retryCount; index++) {
      const delayMs = Number(timesMs[index + 1]) - Number(timesMs[index]);
      this.#retries.retry(timesMs[index] ?? startMs, delayMs, textOf(attributes.agent_id));
    }
    if (!isMain(span)) return;
    const hasFailed = span.hasFailed || isFalse(attributes.success);
    const ending = hasFailed ? endingOfFailure(span) : ENDING_OF_STOP.get(attributes.stop_reason);
    this.#turns.step(ending ?? UNTOLD, endMs);
  }
}

function endingOfFailure({ attributes }: OtlpItem): TurnEnding {
  return endingOfApiError(attributes.status_code, attributes.error);
}

function isMain({ attributes }: OtlpItem): boolean {
  const source = textOf(attributes.query_source_safe ?? attributes.query_source);
  return source === undefined ? attributes.agent_id === undefined : MAIN_SOURCE.test(source);
}

export const claudeTurns: TurnConvention = {
  // A command such as `/compact` is logged as a prompt, and is none.
  tellsOfWork: (item) => NAMES.has(nameOf(item)) && item.attributes.command_source !== 'builtin',
  createReader: (sink) => new ClaudeTurnReader(sink),
};
