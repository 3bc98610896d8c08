import { WORK_TIMEOUT_MS, type WorkSink } from '@tidepet/runtime';
import { reportMoment } from '../shared/moments.js';
import { RecentMap } from '../shared/recentMap.js';
import { idOf, type Fields } from '../shared/values.js';
import { toolWork } from '../tools/toolWork.js';
import {
  channelOfBlock,
  isToolResult,
  isToolUse,
  isUserRefusal,
  outcomeOfResult,
} from './blocks.js';

/**
 * One agent's saved messages. A reply is stamped when it is complete, so the model worked from the
 * message before it until then.
 */
export class Conversation {
  readonly #sink: WorkSink;
  readonly #agentId: string;
  /** Calls that may have waited for permission. A subagent that is stopped was at work till then. */
  readonly #callStartsMs = new RecentMap<number>(256);
  /** The latest message of the open turn. */
  #latestMs: number | undefined;
  /** The reply that ended the turn. More of its blocks may follow. */
  #lastReplyId: string | undefined;

  constructor(sink: WorkSink, agentId = '') {
    this.#sink = sink;
    this.#agentId = agentId;
  }

  /** Begins a turn. Whatever the last one left open was over by its last message. */
  prompt(atMs: number | undefined, isFromPerson: boolean): void {
    this.endTurn(this.#latestMs ?? atMs);
    if (isFromPerson) reportMoment(this.#sink, 'human', atMs, this.#agentId);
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
    this.#sink.endOpen(atMs, this.#agentId);
    this.#lastReplyId = replyId;
  }

  results(blocks: readonly Fields[], atMs: number | undefined): void {
    this.#lastReplyId = undefined;
    for (const block of blocks) if (isToolResult(block)) this.#endCall(block, atMs);
    if (atMs !== undefined) this.#latestMs = Math.max(atMs, this.#latestMs ?? atMs);
  }

  endTurn(atMs: number | undefined): void {
    this.#sink.endOpen(atMs, this.#agentId);
    this.#latestMs = undefined;
    this.#lastReplyId = undefined;
  }

  #startCall(block: Fields, atMs: number | undefined): void {
    const work = toolWork(idOf(block.id), block.name, block.input);
    const id = this.#sink.start({ ...work, agentId: this.#agentId }, atMs);
    const mayAsk = !work.isWaiting && work.channel !== 'agent';
    if (atMs !== undefined && mayAsk) this.#callStartsMs.set(id, atMs);
  }

  #endCall(block: Fields, atMs: number | undefined): void {
    const id = idOf(block.tool_use_id);
    if (id === undefined) return;
    const startMs = this.#callStartsMs.get(id);
    this.#callStartsMs.delete(id);
    if (this.#sink.isLive || startMs === undefined || !isUserRefusal(block)) {
      return this.#sink.end(id, outcomeOfResult(block), atMs);
    }
    // The call never ran: its time went on asking.
    this.#sink.end(id, 'declined', startMs);
    const wait = { channel: 'human', isWaiting: true, agentId: this.#agentId } as const;
    this.#sink.whole(wait, { outcome: 'ok', startMs, endMs: atMs });
  }
}
