import { reportMoment } from '../shared/moments.js';
import { RecentMap } from '../shared/recentMap.js';
import { epochMsOf, fieldsOf, idOf, setOf, textOf } from '../shared/values.js';
import { CODEWHALE_TOOLS } from '../tools/knownTools.js';
import { toolWork } from '../tools/toolWork.js';
import { outcomeOfError } from './outcomes.js';
const CALL_KINDS = setOf('tool_call file_change command_execution');
const CHANNEL_OF_KIND = new Map([
    ['user_message', 'human'],
    ['agent_message', 'communication'],
    ['agent_reasoning', 'reasoning'],
    ['context_compaction', 'memory'],
    ['error', 'error'],
]);
const OUTCOME_OF_STAGE = new Map([
    ['completed', 'ok'],
    ['failed', 'failed'],
    ['interrupted', 'unknown'],
    ['canceled', 'unknown'],
]);
const REFUSALS = setOf('deny denied reject rejected');
/** A `tool_call` event repeats what its item says. */
const QUIET_SUBJECTS = setOf('thread tool_call sandbox');
class JournalReader {
    #sink;
    #itemIdsOfCalls = new RecentMap();
    #refusedItems = new RecentMap();
    constructor(sink) {
        this.#sink = sink;
    }
    read(record) {
        const line = fieldsOf(record);
        const [subject, stage] = textOf(line.event)?.split('.') ?? [];
        if (stage === undefined)
            return false;
        const payload = fieldsOf(line.payload);
        const atMs = epochMsOf(line.timestamp);
        if (atMs !== undefined)
            this.#sink.sawTime(atMs);
        if (subject === 'item')
            this.#readItem(stage, line, atMs);
        else if (subject === 'turn')
            this.#readTurn(stage, payload, atMs);
        else if (subject === 'agent')
            this.#readAgent(stage, payload, atMs);
        else if (subject === 'approval' || subject === 'user_input')
            this.#readWait(stage, line, atMs);
        else
            return QUIET_SUBJECTS.has(subject);
        return true;
    }
    #readItem(stage, line, atMs) {
        const payload = fieldsOf(line.payload);
        const item = fieldsOf(payload.item);
        const id = idOf(item.id ?? line.item_id);
        const work = workOfItem(id, item, payload.tool);
        const outcome = OUTCOME_OF_STAGE.get(stage);
        const startMs = epochMsOf(item.started_at);
        const endMs = epochMsOf(item.ended_at) ?? atMs;
        if (stage === 'started' && work !== undefined && id !== undefined) {
            this.#itemIdsOfCalls.set(idOf(fieldsOf(payload.tool).id) ?? id, id);
            this.#sink.start(work, startMs ?? atMs);
        }
        else if (outcome !== undefined) {
            const isRefused = this.#refusedItems.get(id ?? '') || (stage === 'failed' && isRefusal(item));
            const result = isRefused ? 'declined' : outcome;
            if (work !== undefined)
                this.#sink.whole(work, { outcome: result, startMs, endMs });
            else if (id !== undefined && item.kind === undefined)
                this.#sink.end(id, result, endMs);
        }
    }
    #readTurn(stage, payload, atMs) {
        if (stage !== 'completed')
            return;
        this.#sink.endOpen(atMs);
        if (fieldsOf(payload.turn).status === 'failed')
            reportMoment(this.#sink, 'error', atMs);
    }
    #readAgent(stage, payload, atMs) {
        const agentId = idOf(payload.agent_id);
        if (agentId === undefined)
            return;
        const id = `agent ${agentId}`;
        const outcome = fieldsOf(payload.item).status === 'failed' ? 'failed' : 'ok';
        if (stage === 'completed')
            this.#sink.end(id, outcome, atMs);
        else
            this.#sink.start({ id, channel: 'agent', agentId }, atMs);
    }
    #readWait(stage, line, atMs) {
        const payload = fieldsOf(line.payload);
        const key = idOf(payload.approval_id ?? payload.input_id ?? payload.id);
        if (key === undefined)
            return;
        const id = `wait ${key}`;
        if (stage !== 'required')
            this.#sink.end(id, 'ok', atMs);
        else if (payload.auto !== true)
            this.#sink.start({ id, channel: 'human', isWaiting: true }, atMs);
        const itemId = this.#itemIdsOfCalls.get(key) ?? idOf(line.item_id);
        const isRefused = line.event === 'approval.timeout' || REFUSALS.has(payload.decision);
        if (isRefused && itemId !== undefined)
            this.#refusedItems.set(itemId, true);
    }
}
function isRefusal(item) {
    if (item.kind === 'error')
        return false;
    const category = item.error_category ?? fieldsOf(item.metadata).error_category;
    return [item.detail, item.summary].some((text) => outcomeOfError(category, text) === 'declined');
}
/** CodeWhale guesses an item's kind from its tool's name, so the name decides when there is one. */
function workOfItem(id, item, tool) {
    const name = textOf(tool) ?? textOf(fieldsOf(tool).name);
    if (name !== undefined)
        return toolWork(id, name, fieldsOf(tool).input);
    if (CALL_KINDS.has(item.kind))
        return { ...toolWork(id, item.kind), isContinuation: true };
    const channel = CHANNEL_OF_KIND.get(item.kind);
    return channel && { id, channel };
}
function recognises(record) {
    const line = fieldsOf(record);
    return typeof line.event === 'string' && 'seq' in line && 'thread_id' in line;
}
function splitRuns(record) {
    const runId = idOf(fieldsOf(record).thread_id);
    return runId === undefined ? [] : [{ runId, record }];
}
export const codewhaleJournal = {
    name: 'codewhale-journal',
    builtInTools: CODEWHALE_TOOLS,
    recognises,
    createReader: (sink) => new JournalReader(sink),
    splitRuns,
};
