import { WORK_TIMEOUT_MS, type WorkSink } from '@tidepet/runtime';
import { channelOfBlock, isToolResult, isToolUse } from '../copied/claudeLines.js';
import { firstTextOf, idOf, RecentMap, reportMoment, Turn, type Fields } from '../kit/index.js';
import { claudeCall, isShell } from './blocks.js';
import { commandOutput, ownDurationMs, savedResult } from './results.js';

interface Call {
  readonly requestedMs: number;
  /** False for a question, and for a subagent, which was at work until it was stopped. */
  readonly mayAsk: boolean;
  readonly isCommand: boolean;
  /** When Claude Code says that it began to run. */
  startedMs?: number | undefined;
}

/**
 * One agent's saved messages. A reply is stamped when it is complete, so the model worked from the
 * message before it until then.
 */
export class Conversation {
  readonly #sink: WorkSink;
  readonly #agentId: string;
  readonly #turn: Turn;
  readonly #calls = new RecentMap<Call>(256);
  /** The latest message of the open turn. */
  #latestMs: number | undefined;
  /** The reply that ended the turn. More of its blocks may follow. */
  #lastReplyId: string | undefined;

  constructor(sink: WorkSink, agentId = '') {
    this.#sink = sink;
    this.#agentId = agentId;
    this.#turn = new Turn(sink, agentId, { infersThinking: false });
  }

  /** Begins a turn. Whatever the last one left open was over by its last message. */
  prompt(atMs: number | undefined, isFromPerson: boolean): void {
    this.endTurn(this.#latestMs ?? atMs);
    if (isFromPerson) reportMoment(this.#sink, 'human', atMs, this.#agentId);
    this.#turn.begin(atMs);
    this.#latestMs = atMs;
  }

  reply(blocks: readonly Fields[], atMs: number | undefined, replyId?: string): void {
    const [first] = blocks;
    if (first === undefined) return;
    if (this.#lastReplyId !== undefined && this.#lastReplyId !== replyId) this.endTurn(atMs);
    const waitedMs = (atMs ?? NaN) - (this.#latestMs ?? NaN);
    const isMeasured = waitedMs > 0 && waitedMs <= WORK_TIMEOUT_MS;
    if (isMeasured || !isToolUse(first)) {
      const work = { channel: channelOfBlock(first), agentId: this.#agentId };
      const startMs = isMeasured ? this.#latestMs : atMs;
      this.#sink.whole(work, { outcome: 'ok', startMs, endMs: atMs });
    }
    for (const block of blocks) if (isToolUse(block)) this.#startCall(block, atMs);
    this.results(blocks, atMs);
  }

  markLastReply(atMs: number | undefined, replyId: string | undefined): void {
    this.#turn.end(atMs);
    this.#lastReplyId = replyId;
  }

  markCallStarted(id: string, atMs: number | undefined): void {
    const call = this.#calls.get(id);
    if (call !== undefined) call.startedMs = atMs;
    this.#sink.resume(id, atMs);
  }

  /** `line` is the transcript's line that holds the blocks. */
  results(blocks: readonly Fields[], atMs: number | undefined, line: Fields = {}): void {
    this.#lastReplyId = undefined;
    for (const block of blocks) if (isToolResult(block)) this.#endCall(block, line, atMs);
    if (atMs !== undefined) this.#latestMs = Math.max(atMs, this.#latestMs ?? atMs);
  }

  endTurn(atMs: number | undefined): void {
    this.#turn.end(atMs);
    this.#latestMs = undefined;
    this.#lastReplyId = undefined;
  }

  #startCall(block: Fields, atMs: number | undefined): void {
    const work = claudeCall(block.id, block.name, block.input);
    const id = this.#turn.startCall(work, atMs);
    const mayAsk = !work.isWaiting && work.channel !== 'agent';
    if (atMs !== undefined)
      this.#calls.set(id, { requestedMs: atMs, mayAsk, isCommand: isShell(block.name) });
  }

  #endCall(block: Fields, line: Fields, atMs: number | undefined): void {
    const id = idOf(block.tool_use_id);
    if (id === undefined) return;
    const call = this.#calls.get(id);
    const { outcome, answer, output } = savedResult(line, block, call?.isCommand === true);
    this.#calls.delete(id);
    this.#sink.output(id, commandOutput(output, firstTextOf(block.content)));
    if (call === undefined || atMs === undefined) return this.#turn.endCall(id, outcome, atMs);
    const ranMs = ownDurationMs(output);
    const startMs = ranMs === undefined ? call.startedMs : atMs - ranMs;
    if (answer === undefined || !call.mayAsk) return this.#turn.endCall(id, outcome, atMs, startMs);
    // As in hooks, a wait whose end is not told lasts until its call ends.
    const answeredMs = startMs ?? atMs;
    const wait = { channel: 'human', isWaiting: true, agentId: this.#agentId } as const;
    const times = { startMs: call.requestedMs, endMs: answeredMs };
    this.#sink.whole({ ...wait, id: `wait ${id}` }, { outcome: 'ok', ...times });
    this.#turn.endCall(id, outcome, atMs, answeredMs);
  }
}
