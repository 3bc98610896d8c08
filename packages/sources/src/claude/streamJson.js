import { reportMoment } from '../shared/moments.js';
import { RecentMap } from '../shared/recentMap.js';
import { MAIN_AGENT, Turns } from '../shared/turns.js';
import { epochMsOf, fieldsOf, idOf, itemsOf, setOf, textOf, } from '../shared/values.js';
import { CLAUDE_TOOLS } from '../tools/knownTools.js';
import { BackgroundCommands } from './backgroundCommands.js';
import { blocksOf, channelOfBlock, claudeCall, isInterruption, isToolResult, isToolUse, } from './blocks.js';
import { isFromQwen } from './lookalikes.js';
import { ownDurationMs, streamedResult } from './results.js';
import { teammateIdOf } from './subagents.js';
const TYPES = setOf(`system assistant user result stream_event tool_progress tool_use_summary
  rate_limit_event auth_status prompt_suggestion keep_alive control_request control_response
  control_cancel_request`);
/** What the main agent's model is held for, once it may have had its last word. */
const BACKGROUND_TASKS = 'background tasks';
class StreamReader {
    #sink;
    #turns;
    #commands;
    #agentIdsByCall = new RecentMap();
    #hasBackgroundTasks = false;
    #hasReportedError = false;
    constructor(sink) {
        this.#sink = sink;
        this.#turns = new Turns(sink);
        this.#commands = new BackgroundCommands(sink);
    }
    read(record) {
        const line = fieldsOf(record);
        if (!TYPES.has(line.type))
            return false;
        // Live, most lines are stamped on arrival, and the few that have a time must keep in step.
        const atMs = this.#sink.isLive ? undefined : epochMsOf(line.timestamp ?? line.written_at);
        if (atMs !== undefined)
            this.#sink.sawTime(atMs);
        const parentId = textOf(line.parent_tool_use_id);
        const agentId = parentId === undefined ? MAIN_AGENT : this.#agentOf(parentId, line.agent_id);
        const turn = this.#turns.of(agentId);
        if (line.type !== 'system' || line.subtype === 'init')
            turn.release(BACKGROUND_TASKS, atMs);
        if (line.type === 'system')
            this.#readSystem(line, turn, atMs);
        else if (line.type === 'assistant')
            this.#readAssistant(line, agentId, atMs);
        else if (line.type === 'user')
            this.#readUser(line, agentId, atMs);
        else if (line.type === 'result')
            this.#readResult(line, atMs);
        else if (line.type === 'stream_event')
            readPartial(fieldsOf(line.event), turn, atMs);
        return true;
    }
    /** The subagent that a call started. Where its own id is not told in time, it has the call's. */
    #agentOf(callId, ownId) {
        const agentId = this.#agentIdsByCall.get(callId) ?? textOf(ownId) ?? callId;
        this.#agentIdsByCall.set(callId, agentId);
        return agentId;
    }
    #endAgentOf(callId, atMs) {
        const agentId = this.#agentIdsByCall.get(callId ?? '');
        if (agentId !== undefined)
            this.#turns.end(agentId, atMs);
    }
    #endForeground(atMs) {
        for (const agentId of this.#turns.foregroundIds)
            this.#turns.end(agentId, atMs);
    }
    #readSystem(line, turn, atMs) {
        const callId = idOf(line.tool_use_id);
        switch (line.subtype) {
            case 'init':
                return turn.begin(atMs);
            case 'thinking_tokens':
                return turn.stream('reasoning', atMs);
            case 'api_retry':
                return turn.note('error', atMs);
            case 'compact_boundary':
                return turn.note('memory', atMs);
            case 'background_tasks_changed':
                this.#hasBackgroundTasks = itemsOf(line.tasks).length > 0;
                return;
            case 'task_started':
                if (line.task_type === 'local_agent' && callId)
                    this.#agentOf(callId, line.task_id);
                return;
            case 'task_notification':
                this.#commands.setStatus(line.task_id, line.status, atMs);
                return this.#endAgentOf(callId, atMs);
            case 'permission_denied':
                if (callId !== undefined)
                    this.#sink.end(callId, 'declined', atMs);
        }
    }
    #readAssistant(line, agentId, atMs) {
        const turn = this.#turns.of(agentId);
        this.#hasReportedError = Boolean(line.error);
        if (this.#hasReportedError)
            return turn.note('error', atMs);
        const blocks = blocksOf(fieldsOf(line.message).content);
        for (const block of blocks) {
            if (isToolUse(block))
                turn.startCall(claudeCall(block.id, block.name, block.input), atMs);
            else if (isToolResult(block))
                this.#endCall(line, block, agentId, atMs);
            else
                turn.note(channelOfBlock(block), atMs);
        }
        if (agentId !== MAIN_AGENT) {
            // The prompt of a subagent in the background is not printed.
            turn.begin(atMs);
        }
        else if (this.#hasBackgroundTasks && blocks.at(-1)?.type === 'text') {
            // A turn's result is kept back until the tasks are over, and the model is idle meanwhile.
            turn.hold(BACKGROUND_TASKS, atMs);
        }
    }
    #readUser(line, agentId, atMs) {
        const { content } = fieldsOf(line.message);
        const results = blocksOf(content).filter(isToolResult);
        for (const result of results)
            this.#endCall(line, result, agentId, atMs);
        if (!isInterruption(content)) {
            if (results.length === 0)
                this.#turns.of(agentId).begin(atMs);
        }
        else if (agentId === MAIN_AGENT) {
            this.#endForeground(atMs);
        }
        else {
            this.#turns.end(agentId, atMs);
        }
    }
    #endCall(line, block, agentId, atMs) {
        const id = idOf(block.tool_use_id);
        if (id === undefined)
            return;
        const { outcome, answer, output } = streamedResult(line, block);
        this.#readSubagentOutput(id, output, atMs);
        const endMs = atMs ?? this.#sink.nowMs?.();
        const ranMs = ownDurationMs(output);
        const startMs = endMs === undefined || ranMs === undefined ? undefined : endMs - ranMs;
        const turn = this.#turns.of(agentId);
        turn.endCall(id, outcome, atMs, startMs);
        if (answer !== 'refused')
            turn.resume(atMs);
        this.#commands.readOutput(output, atMs, agentId);
    }
    /** A call that returns before its subagent is done leaves it at work in the background. */
    #readSubagentOutput(callId, output, atMs) {
        const ownId = textOf(output.agentId) ?? teammateIdOf(output);
        if (ownId === undefined)
            return this.#endAgentOf(callId, atMs);
        const agentId = this.#agentOf(callId, ownId);
        reportMoment(this.#sink, 'agent', atMs, agentId);
        if (output.status === 'completed')
            this.#turns.end(agentId, atMs);
        else
            this.#turns.moveToBackground(agentId);
    }
    #readResult(line, atMs) {
        this.#endForeground(atMs);
        const hasFailed = line.is_error === true || textOf(line.subtype)?.startsWith('error');
        if (hasFailed && !this.#hasReportedError)
            reportMoment(this.#sink, 'error', atMs);
        this.#hasReportedError = false;
    }
}
function readPartial(event, turn, atMs) {
    if (event.type !== 'content_block_start')
        return;
    turn.stream(fieldsOf(event.content_block).type === 'text' ? 'communication' : 'reasoning', atMs);
}
function recognises(record) {
    const line = fieldsOf(record);
    if (!TYPES.has(line.type) || 'sessionId' in line || 'parentUuid' in line)
        return false;
    if ('schema' in line || isFromQwen(line))
        return false;
    const isMessage = line.type === 'assistant' || line.type === 'user';
    if (isMessage && 'content' in fieldsOf(line.message))
        return true;
    return typeof line.session_id === 'string' || line.subtype === 'init';
}
export const claudeStreamJson = {
    name: 'claude-stream-json',
    builtInTools: CLAUDE_TOOLS,
    recognises,
    rulesOut: isFromQwen,
    createReader: (sink) => new StreamReader(sink),
};
