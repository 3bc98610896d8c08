import { MAX_OPEN_SPANS } from '@tidepet/runtime';
import { idOf } from '../shared/values.js';
import { toolWork } from '../tools/toolWork.js';
import { commandStateOf, Script } from './scripts.js';
const MAX_AWAITED_ITEMS = 64;
const POLLED_PROCESS = /\bsession_id"?\s*:\s*(\d+)/;
/** One thread's scripts. The calls inside them are counted, and the scripts themselves are not. */
export class ScriptCalls {
    #sink;
    #agentId;
    #held;
    #open = new Map();
    #awaited = [];
    constructor(sink, agentId, held) {
        this.#sink = sink;
        this.#agentId = agentId;
        this.#held = held;
    }
    get(id) {
        return this.#open.get(id);
    }
    withCell(cellId) {
        if (cellId === undefined)
            return undefined;
        return [...this.#open.values()].find((open) => open.cellId === cellId);
    }
    start(id, text, atMs) {
        if (this.#open.size >= MAX_OPEN_SPANS)
            this.stopAll(atMs);
        const script = new Script(text);
        this.#open.set(id, { id, script, startMs: atMs });
        if (!this.#sink.isLive)
            return;
        // Items come only when their calls end, and until then the pet should be seen at work.
        const { channel } = toolWork(id, script.toolNames[0] ?? 'exec');
        this.#sink.start({ id: `script ${id}`, channel, agentId: this.#agentId }, atMs);
    }
    /** Takes an item of a script that has ended. Returns the id under which its call was counted. */
    claimLate({ work, command, readyMs = NaN }) {
        if (work.toolName !== 'exec_command')
            return undefined;
        const isOfOpenScript = [...this.#open.values()].some(({ script }) => script.mentions(command));
        const index = this.#awaited.findLastIndex(({ script, startMs, endMs }) => {
            if (Number.isNaN(readyMs))
                return !isOfOpenScript && script.mentions(command);
            return readyMs >= startMs && readyMs <= endMs;
        });
        return index === -1 ? undefined : this.#awaited.splice(index, 1)[0]?.callId;
    }
    /** Takes an item of a script that is running. Returns false if there is none. */
    claim(call) {
        const scripts = [...this.#open.values()];
        const open = scripts.find(({ script }) => script.mentions(call.command)) ??
            scripts.find(({ script }) => script.toolNames.includes(call.work.toolName ?? '')) ??
            scripts[0];
        if (open === undefined)
            return false;
        open.script.add(call);
        const startMs = call.startMs ?? open.latestMs ?? open.startMs;
        open.latestMs = call.endMs;
        this.#held.report(call.work, { ...call, startMs });
        return true;
    }
    end(open, output, atMs) {
        const { processId, outcome } = commandStateOf(output);
        const polled = this.#held.withProcess(POLLED_PROCESS.exec(open.script.text)?.[1]);
        if (polled !== undefined && outcome !== 'unknown')
            this.#held.end(polled, outcome, atMs);
        this.#close(open, open.script.inferredCalls(output), atMs, idOf(processId));
    }
    stop(open, outcome, atMs) {
        this.#close(open, open.script.lastCall(outcome), atMs);
    }
    stopAll(atMs) {
        for (const open of [...this.#open.values()])
            this.stop(open, 'unknown', atMs);
    }
    #close(open, calls, endMs, processId) {
        const { script, startMs } = open;
        this.#open.delete(open.id);
        if (this.#sink.isLive)
            this.#sink.end(`script ${open.id}`, 'ok', endMs);
        calls.forEach(({ name, outcome }, index) => {
            const id = index === 0 ? open.id : `${open.id} ${index}`;
            const work = { ...toolWork(id, name, script.text), id };
            const call = { work, startMs: open.latestMs ?? startMs, yieldedMs: endMs, processId };
            if (outcome === 'unknown')
                this.#held.add(call);
            else
                this.#held.end(call, outcome, endMs);
            const mayRunOn = outcome === 'unknown' || outcome === 'declined';
            if (!mayRunOn || work.isContinuation)
                return;
            this.#awaited.push({ callId: id, script, startMs: startMs ?? NaN, endMs: endMs ?? NaN });
            if (this.#awaited.length > MAX_AWAITED_ITEMS)
                this.#awaited.shift();
        });
    }
}
