import type { WorkSink } from '@tidepet/plugin-api';
import {
  blocksOf,
  endingOfErrorMessage,
  isToolResult,
  isToolUse,
  MAX_TURNS,
} from '../copied/claudeLines.js';
import {
  BY_PERSON,
  BY_SIGNAL,
  CUT_OFF,
  fieldsOf,
  firstTextOf,
  isCutOff,
  setOf,
  SUCCEEDED,
  TurnFacts,
  UNTOLD,
  type Fields,
} from '../kit/index.js';
import { isInterruption } from './blocks.js';
import { isCutOffResult } from './results.js';

/** A command such as `/compact`, and what it prints. It begins a turn only if the model replies. */
const COMMAND = /^\s*(?:<(?:command-|local-command-|bash-|system-reminder)|\/[\w:-]+(?:\s|$))/;
const LAST_STOP_REASONS = setOf('end_turn stop_sequence');

/** Whether the line is written only once a turn has finished, as those of a Stop hook are. */
function followsTurn({ subtype, data, attachment }: Fields): boolean {
  const isOfStopHook = fieldsOf(data ?? attachment).hookEvent === 'Stop';
  return isOfStopHook || subtype === 'turn_duration' || subtype === 'stop_hook_summary';
}

/** Finds the turns, retries and compactions in a transcript's lines. */
export class TranscriptTurns {
  readonly #facts: TurnFacts;
  #command: { readonly atMs: number | undefined; readonly id: unknown } | undefined;
  /** The time of the latest reply or result. */
  #latestMs: number | undefined;
  /** Each block of a reply has its own line, with the same stop reason. */
  #lastReplyId: unknown;
  /** Claude Code may ask the model to go on, so such a reply is not yet the turn's end. */
  #isCutOff = false;

  constructor(sink: WorkSink) {
    this.#facts = new TurnFacts(sink, ['retries', 'compactions']);
  }

  read(line: Fields, agentId: string, atMs: number | undefined): void {
    if (line.subtype === 'api_error') this.#facts.retry(atMs, line.retryInMs, agentId);
    else if (line.subtype === 'compact_boundary') this.#facts.compaction(atMs, agentId);
    else if (agentId !== '') return;
    else if (line.type === 'user') this.#readUser(line, atMs);
    else if (line.type === 'assistant') this.#readAssistant(line, atMs);
    else if (followsTurn(line)) this.#facts.endIfOpen(this.#isCutOff ? CUT_OFF : SUCCEEDED, atMs);
    else if (fieldsOf(line.attachment).type === 'max_turns_reached') {
      this.#facts.endIfOpen(MAX_TURNS, atMs);
    }
  }

  finish(): void {
    if (this.#isCutOff) this.#facts.endIfOpen(CUT_OFF, this.#latestMs);
  }

  #readUser(line: Fields, atMs: number | undefined): void {
    const { content } = fieldsOf(line.message);
    if (isInterruption(content)) return this.#facts.endIfOpen(BY_PERSON, atMs);
    const results = blocksOf(content).filter(isToolResult);
    if (results.some(isCutOffResult)) this.#facts.endIfOpen(BY_SIGNAL, atMs);
    if (results.length > 0) [this.#latestMs, this.#isCutOff] = [atMs, false];
    if (results.length > 0 || line.isMeta === true || line.isCompactSummary === true) return;
    const id = line.promptId;
    if (id !== undefined && id === this.#command?.id) return;
    this.#command = COMMAND.test(firstTextOf(content)) ? { atMs, id } : undefined;
    if (this.#command === undefined) this.#begin(atMs);
  }

  /** Older releases do not mark a turn's last reply. */
  #begin(atMs: number | undefined): void {
    this.#facts.endIfOpen(this.#isCutOff ? CUT_OFF : UNTOLD, this.#latestMs);
    this.#isCutOff = false;
    this.#facts.begin(atMs);
    this.#latestMs = atMs;
  }

  #readAssistant(line: Fields, atMs: number | undefined): void {
    const { id, model, content, stop_reason: stopReason } = fieldsOf(line.message);
    const hasFailed = line.isApiErrorMessage === true;
    if (model === '<synthetic>' && !hasFailed) return;
    if (this.#command !== undefined) this.#begin(this.#command.atMs);
    else if (id !== undefined && id === this.#lastReplyId && !this.#facts.isOpen) return;
    this.#command = undefined;
    this.#latestMs = atMs;
    this.#facts.resume(atMs);
    this.#isCutOff = isCutOff(stopReason) && !blocksOf(content).some(isToolUse);
    if (!hasFailed && !LAST_STOP_REASONS.has(stopReason)) return;
    this.#lastReplyId = id;
    this.#facts.end(hasFailed ? endingOfErrorMessage(line) : SUCCEEDED, atMs);
  }
}
