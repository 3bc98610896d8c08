import { WORK_TIMEOUT_MS } from '@tidepet/runtime';
import { reportMoment } from '../shared/moments.js';
import { RecentMap } from '../shared/recentMap.js';
import { Turn } from '../shared/turn.js';
import { idOf } from '../shared/values.js';
import { channelOfBlock, claudeCall, isToolResult, isToolUse } from './blocks.js';
import { ownDurationMs, savedResult } from './results.js';
/**
 * One agent's saved messages. A reply is stamped when it is complete, so the model worked from the
 * message before it until then.
 */
export class Conversation {
    #sink;
    #agentId;
    #turn;
    #calls = new RecentMap(256);
    /** The latest message of the open turn. */
    #latestMs;
    /** The reply that ended the turn. More of its blocks may follow. */
    #lastReplyId;
    constructor(sink, agentId = '') {
        this.#sink = sink;
        this.#agentId = agentId;
        this.#turn = new Turn(sink, agentId, { infersThinking: false });
    }
    /** Begins a turn. Whatever the last one left open was over by its last message. */
    prompt(atMs, isFromPerson) {
        this.endTurn(this.#latestMs ?? atMs);
        if (isFromPerson)
            reportMoment(this.#sink, 'human', atMs, this.#agentId);
        this.#turn.begin(atMs);
        this.#latestMs = atMs;
    }
    reply(blocks, atMs, replyId) {
        const [first] = blocks;
        if (first === undefined)
            return;
        if (this.#lastReplyId !== undefined && this.#lastReplyId !== replyId)
            this.endTurn(atMs);
        const waitedMs = (atMs ?? NaN) - (this.#latestMs ?? NaN);
        const isMeasured = waitedMs > 0 && waitedMs <= WORK_TIMEOUT_MS;
        if (isMeasured || !isToolUse(first)) {
            const work = { channel: channelOfBlock(first), agentId: this.#agentId };
            const startMs = isMeasured ? this.#latestMs : atMs;
            this.#sink.whole(work, { outcome: 'ok', startMs, endMs: atMs });
        }
        for (const block of blocks)
            if (isToolUse(block))
                this.#startCall(block, atMs);
        this.results(blocks, atMs);
    }
    markLastReply(atMs, replyId) {
        this.#turn.end(atMs);
        this.#lastReplyId = replyId;
    }
    markCallStarted(id, atMs) {
        const call = this.#calls.get(id);
        if (call !== undefined)
            call.startedMs = atMs;
    }
    /** `line` is the transcript's line that holds the blocks. */
    results(blocks, atMs, line = {}) {
        this.#lastReplyId = undefined;
        for (const block of blocks)
            if (isToolResult(block))
                this.#endCall(block, line, atMs);
        if (atMs !== undefined)
            this.#latestMs = Math.max(atMs, this.#latestMs ?? atMs);
    }
    endTurn(atMs) {
        this.#turn.end(atMs);
        this.#latestMs = undefined;
        this.#lastReplyId = undefined;
    }
    #startCall(block, atMs) {
        const work = claudeCall(block.id, block.name, block.input);
        const id = this.#turn.startCall(work, atMs);
        const mayAsk = !work.isWaiting && work.channel !== 'agent';
        if (atMs !== undefined)
            this.#calls.set(id, { requestedMs: atMs, mayAsk });
    }
    #endCall(block, line, atMs) {
        const id = idOf(block.tool_use_id);
        if (id === undefined)
            return;
        const { outcome, answer, output } = savedResult(line, block);
        const call = this.#calls.get(id);
        this.#calls.delete(id);
        if (call === undefined || atMs === undefined)
            return this.#turn.endCall(id, outcome, atMs);
        const ranMs = ownDurationMs(output);
        const startMs = ranMs === undefined ? call.startedMs : atMs - ranMs;
        if (answer === undefined || !call.mayAsk)
            return this.#turn.endCall(id, outcome, atMs, startMs);
        // As in hooks, a wait whose end is not told lasts until its call ends.
        const answeredMs = startMs ?? atMs;
        const wait = { channel: 'human', isWaiting: true, agentId: this.#agentId };
        const times = { startMs: call.requestedMs, endMs: answeredMs };
        this.#sink.whole({ ...wait, id: `wait ${id}` }, { outcome: 'ok', ...times });
        this.#turn.endCall(id, outcome, atMs, answeredMs);
    }
}
