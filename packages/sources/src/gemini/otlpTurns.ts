import type { TurnEnding, WorkSink, MemoryTable } from '@tidepet/plugin-api';
import {
  CUT_OFF,
  endingOfApiError,
  isCutOff,
  parseJson,
  setOf,
  SUCCEEDED,
  textOf,
  TurnFacts,
  UNTOLD,
} from '../kit/index.js';
import type { ItemReader } from '../otlp/convention.js';
import type { OtlpItem } from '../otlp/items.js';
import { resultOfFailure } from '../otlp/modelRequests.js';
import type { TurnConvention } from '../otlp/withTurns.js';

const PROMPT = 'gemini_cli.user_prompt';
const ERROR = 'gemini_cli.api_error';
const COMPRESSION = 'gemini_cli.chat_compression';
const NAMES = setOf(
  `${PROMPT} ${ERROR} ${COMPRESSION} gemini_cli.api_response gemini_cli.tool_call`,
);

/** A reply's text is logged unless `logPrompts` is off. One that is cut short proves nothing. */
function isLastReply({ attributes }: OtlpItem): boolean {
  const text = textOf(attributes.response_text) ?? '';
  return parseJson(text) !== undefined && !text.includes('"functionCall"');
}

/** No record marks the end of a turn, so it is a reply that asks for no call. */
class GeminiTurnReader implements ItemReader {
  readonly #facts: TurnFacts;
  /** An exporter may send a batch twice. */
  readonly #seen: MemoryTable<true>;
  readonly #latest: { ending?: TurnEnding | undefined; endMs?: number | undefined };

  constructor(sink: WorkSink) {
    this.#seen = sink.memory.table('seen-turn-logs', 512);
    this.#latest = sink.memory.keep('latest-log', {});
    this.#facts = new TurnFacts(sink, ['retries', 'compactions']);
  }

  read(logs: readonly OtlpItem[]): void {
    for (const log of logs) {
      const key = `${log.name} ${log.endMs} ${textOf(log.attributes.prompt_id)}`;
      if (!this.#seen.get(key)) this.#readLog(log);
      this.#seen.set(key, true);
    }
  }

  finish(): void {
    if (this.#latest.ending) this.#facts.endIfOpen(this.#latest.ending, this.#latest.endMs);
  }

  #readLog(log: OtlpItem): void {
    const { name, attributes, endMs } = log;
    if (name === COMPRESSION) return this.#facts.compaction(endMs);
    if ((attributes.role ?? 'main') !== 'main') return;
    const ending =
      name === ERROR ? endingOfApiError(attributes.status_code, attributes.error) : undefined;
    if (name === PROMPT) {
      this.#facts.endIfOpen(UNTOLD, this.#latest.endMs);
      this.#facts.begin(endMs);
    } else if (ending !== undefined) {
      const isFinal = resultOfFailure(attributes.status_code) === 'failed';
      if (isFinal) this.#facts.endIfOpen(ending, endMs);
    } else if (isLastReply(log)) {
      this.#facts.end(isCutOff(attributes.finish_reasons) ? CUT_OFF : SUCCEEDED, endMs);
    }
    Object.assign(this.#latest, { ending, endMs });
  }
}

export const geminiTurns: TurnConvention = {
  tellsOfWork: ({ name }) => NAMES.has(name),
  createReader: (sink) => new GeminiTurnReader(sink),
};
