import type { Outcome } from '@tidepet/core';
import type { Source, SourceReader, Tokens, WorkSink } from '@tidepet/plugin-api';
import {
  blocksOf,
  channelOfBlock,
  endingOfResult,
  isQwenInit,
  isToolResult,
  isToolUse,
  streamClues,
} from '../copied/claudeLines.js';
import { geminiCall } from '../copied/geminiApi.js';
import {
  endingOfApiError,
  fieldsOf,
  firstTextOf,
  itemsOf,
  MAIN_AGENT,
  RecentMap,
  reportMadeSubagent,
  reportMoment,
  setOf,
  textOf,
  tokensOfWholeInput,
  toolNames,
  TurnFacts,
  Turns,
  withDistinctCalls,
  type Fields,
} from '../kit/index.js';
import { isInDoubt, outcomeOfError } from './outcomes.js';
import { qwenProfile } from './profile.js';
import { QWEN_TOOL_TABLE } from './tools.js';

const TYPES = setOf('system assistant user result stream_event control_request control_response');
const API_ERROR_TEXT = '[API Error:';

/** Claude Code's names, but the input includes what the cache gave. */
function tokensOf(usage: unknown): Tokens {
  const counts = fieldsOf(usage);
  return tokensOfWholeInput({
    input: counts.input_tokens,
    output: counts.output_tokens,
    cacheRead: counts.cache_read_input_tokens,
  });
}

class StreamReader implements SourceReader {
  readonly #sink: WorkSink;
  readonly #turns: Turns;
  readonly #facts: TurnFacts;
  /** The calls that started a subagent. The stream has no other id for one. */
  readonly #subagentCallIds = new RecentMap<true>();
  /** By call id, since a result does not name its tool. */
  readonly #toolNames = new RecentMap<unknown>(256);
  /** By call id: the outcomes that rest on unknown words, until the result lists what was denied. */
  readonly #guesses = new RecentMap<Outcome>(256);
  #model: string | undefined;

  constructor(sink: WorkSink) {
    this.#sink = sink;
    this.#turns = new Turns(sink);
    this.#facts = new TurnFacts(sink);
  }

  read(record: unknown): boolean {
    const line = fieldsOf(record);
    if (line.subtype === 'init') this.#begin(line);
    else if (line.type === 'assistant') this.#readReply(line);
    else if (line.type === 'user') this.#readResults(line);
    else if (line.type === 'result') this.#end(line);
    return TYPES.has(line.type);
  }

  finish(): void {
    this.#settleGuesses();
  }

  #begin(line: Fields): void {
    this.#model = textOf(line.model);
    this.#facts.begin();
    this.#turns.of().begin();
  }

  #agentOf(line: Fields): string {
    const agentId = textOf(line.parent_tool_use_id) ?? MAIN_AGENT;
    if (agentId === MAIN_AGENT || this.#subagentCallIds.has(agentId)) return agentId;
    this.#subagentCallIds.set(agentId, true);
    reportMadeSubagent(this.#sink, agentId);
    this.#turns.of(agentId).begin();
    return agentId;
  }

  #readReply(line: Fields): void {
    const agentId = this.#agentOf(line);
    const turn = this.#turns.of(agentId);
    const { id, model, content, usage } = fieldsOf(line.message);
    if (agentId === MAIN_AGENT) this.#facts.resume();
    for (const block of blocksOf(content)) {
      // The list could not tell two calls with one id apart.
      if (this.#guesses.has(String(block.id))) this.#settleGuesses();
      if (isToolUse(block)) this.#toolNames.set(String(block.id), block.name);
      if (isToolUse(block)) turn.startCall(geminiCall(textOf(block.id), block.name, block.input));
      else turn.note(channelOfBlock(block));
    }
    // A reply may be several messages, and only its last has counts. A subagent's have none.
    if (!fieldsOf(usage).input_tokens) return;
    this.#sink.usage({ ...tokensOf(usage), id: textOf(id), model: textOf(model), agentId });
  }

  #readResults(line: Fields): void {
    const turn = this.#turns.of(this.#agentOf(line));
    for (const block of blocksOf(fieldsOf(line.message).content).filter(isToolResult)) {
      const id = textOf(block.tool_use_id) ?? '';
      if (this.#subagentCallIds.has(id)) this.#turns.end(id);
      const text = firstTextOf(block.content);
      const outcome = block.is_error ? outcomeOfError(text, this.#toolNames.get(id)) : 'ok';
      const isGuess = block.is_error === true && isInDoubt(text, this.#toolNames.get(id));
      if (isGuess) this.#guesses.set(id, outcome);
      turn.output(id, { text });
      turn.endCall(id, isGuess ? 'unknown' : outcome);
      turn.resume();
    }
  }

  #settleGuesses(denials?: unknown): void {
    const deniedIds = new Set(itemsOf(denials).map((denial) => fieldsOf(denial).tool_use_id));
    for (const [id, guess] of this.#guesses) {
      const listed = deniedIds.has(id) ? 'declined' : 'failed';
      this.#sink.end(id, Array.isArray(denials) ? listed : guess);
    }
    this.#guesses.clear();
  }

  #end(line: Fields): void {
    this.#settleGuesses(line.permission_denials);
    for (const agentId of this.#turns.agentIds) this.#turns.end(agentId);
    const message = textOf(fieldsOf(line.error).message);
    const isApiError = message?.startsWith(API_ERROR_TEXT);
    const ending = endingOfResult(line, isApiError ? endingOfApiError(message) : undefined);
    if (ending.outcome === 'failed') reportMoment(this.#sink, 'error', undefined);
    this.#facts.end(ending);
    // Only the totals have a subagent's tokens, but they also have those of a resumed session's past.
    if (this.#subagentCallIds.size === 0) return;
    const models = [{ ...tokensOf(line.usage), model: this.#model }];
    this.#sink.usageTotals({ models, isCumulative: true, mayIncludeEarlierRuns: true });
    this.#sink.note('resumed-usage');
  }
}

export const qwenStream: Source = {
  name: 'qwen-stream-json',
  command: 'qwen -p PROMPT --output-format stream-json',
  agent: qwenProfile,
  route: 'stream',
  clues: streamClues,
  builtInTools: toolNames(QWEN_TOOL_TABLE),
  recognises: (record) => isQwenInit(fieldsOf(record)),
  keeps(record) {
    const line = fieldsOf(record);
    return TYPES.has(line.type) && 'session_id' in line && line.subtype !== 'init';
  },
  createReader: withDistinctCalls((sink) => new StreamReader(sink)),
};
