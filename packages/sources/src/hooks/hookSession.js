import { reportMoment } from '../shared/moments.js';
import { RecentMap } from '../shared/recentMap.js';
import { MAIN_AGENT, Turns } from '../shared/turns.js';
import { HookCalls } from './hookCalls.js';
import { InterruptedCalls } from './interruptedCalls.js';
/**
 * What any agent's hooks tell, whatever their names. Each event is sent by its own process, so
 * they may come in any order.
 */
export class HookSession {
    /** The time of the event that is being read. */
    atMs;
    #sink;
    #turns;
    #calls;
    #interrupted;
    #endedCallIds = new RecentMap(256);
    #pauses = new Map();
    #finishedTurn;
    #turnId;
    #unnamedCount = 0;
    /** A call that began after its turn had ended. Until more follows, it is taken for a late one. */
    #straggler;
    constructor(sink) {
        this.#sink = sink;
        this.#turns = new Turns(sink);
        this.#calls = new HookCalls(sink, this.#turns);
        this.#interrupted = new InterruptedCalls(sink);
    }
    /** The main agent's turn that the current event belongs to, if it names one. */
    seeTurn(turnId) {
        this.#turnId = turnId;
        if (turnId !== undefined && turnId !== this.#finishedTurn?.id)
            this.#finishedTurn = undefined;
    }
    /** Says what this agent's hooks cannot show. */
    note(note) {
        this.#sink.note?.(note);
    }
    beginSession() {
        this.endPause('compaction');
        this.#finishedTurn = undefined;
    }
    /** A person who prompts while a call is open has stopped it, which some agents never report. */
    prompt() {
        this.abandonTurn();
        reportMoment(this.#sink, 'human', this.atMs);
        this.beginTurn();
    }
    beginTurn(agentId = MAIN_AGENT) {
        if (agentId === MAIN_AGENT)
            this.#finishedTurn = undefined;
        this.#turns.of(agentId).begin(this.atMs);
    }
    beginSubagent(agentId) {
        const isLate = this.#finishedTurn !== undefined && !this.#turns.agentIds.includes(agentId);
        reportMoment(this.#sink, 'agent', this.atMs, agentId);
        if (!isLate)
            this.beginTurn(agentId);
    }
    /** For an agent whose hooks give a subagent no id, and its calls as the main agent's. */
    countUnnamedSubagent() {
        this.note('no-subagent-ids');
        const agentId = `unnamed ${this.atMs} ${this.#unnamedCount++}`;
        reportMoment(this.#sink, 'agent', this.atMs, agentId);
    }
    moveToBackground(agentId) {
        this.#turns.moveToBackground(agentId);
    }
    startCall(work) {
        if (work.id !== undefined && this.hasEnded(work.id))
            return;
        this.#endQuestionOf(work.agentId);
        if (this.#finishedTurn === undefined || work.agentId !== undefined) {
            return this.#calls.start(work, this.atMs);
        }
        this.finish();
        this.#straggler = work;
    }
    hasEnded(callId) {
        return this.#endedCallIds.get(callId) === true;
    }
    endCall(work, end) {
        // A whole call after the end means that the agent went on, as a Stop hook can make it do.
        const goesOn = this.#straggler !== undefined && this.#straggler.id === work.id;
        if (goesOn)
            this.#straggler = undefined;
        if (work.id !== undefined)
            this.#endedCallIds.set(work.id, true);
        const turn = this.#turns.of(work.agentId);
        const call = this.#calls.find(work);
        const { atMs } = this;
        const startMs = atMs === undefined ? undefined : atMs - (end.ranMs ?? 0);
        if (call === undefined)
            turn.wholeCall(work, end.outcome, atMs, goesOn ? startMs : atMs);
        else
            this.#calls.end(call, end, atMs);
        this.#endQuestionOf(work.agentId);
        if (goesOn)
            this.beginTurn();
        else
            turn.resume(atMs);
    }
    /** A person is asked. With no call that passes a test, the question stands alone. */
    ask(tests, agentId = MAIN_AGENT) {
        if (this.#calls.ask(tests, this.atMs) || this.#calls.isWaiting)
            return;
        const isLate = this.#finishedTurn !== undefined && this.#straggler === undefined;
        if (!isLate || agentId !== MAIN_AGENT)
            this.beginPause('question', agentId);
    }
    beginPause(kind, agentId = MAIN_AGENT) {
        if (this.#pauses.has(kind))
            return;
        const isWaiting = kind === 'question';
        const work = { channel: isWaiting ? 'human' : 'memory', isWaiting };
        this.#pauses.set(kind, { id: this.#turns.of(agentId).startCall(work, this.atMs), agentId });
    }
    endPause(kind) {
        const pause = this.#pauses.get(kind);
        this.#pauses.delete(kind);
        if (pause !== undefined)
            this.#turns.of(pause.agentId).endCall(pause.id, 'ok', this.atMs);
    }
    /** The main agent has had its last word. Any subagent that is still at work carries on. */
    completeTurn(lastWord, outcomeOfUnended = 'unknown') {
        // The agent went on without these, so they were over by its next call, if they ran at all.
        for (const call of this.#calls.openOf(MAIN_AGENT)) {
            if (call.waitId !== undefined)
                continue;
            this.#calls.forget(call);
            this.#sink.end(call.id, outcomeOfUnended, call.overtakenAtMs ?? this.atMs);
        }
        for (const agentId of this.#turns.agentIds)
            this.moveToBackground(agentId);
        this.#endTurn([MAIN_AGENT], 'unknown');
        reportMoment(this.#sink, lastWord, this.atMs);
    }
    /** The agent is back at its prompt without having finished, so a person stopped it. */
    abandonTurn() {
        this.#endTurn(this.#turns.foregroundIds, 'declined');
    }
    /** A person or a signal has stopped the turn. */
    interruptTurn() {
        this.finish();
        const agentIds = this.#turns.foregroundIds;
        const open = agentIds.flatMap((agentId) => this.#calls.openOf(agentId));
        const running = open.filter(({ waitId }) => waitId === undefined);
        for (const call of running)
            this.#calls.forget(call);
        this.#interrupted.hold(running, this.atMs);
        for (const agentId of agentIds)
            this.endAgent(agentId);
        this.#finishedTurn = { id: this.#turnId };
    }
    endSubagents() {
        for (const agentId of this.#turns.agentIds)
            if (agentId !== MAIN_AGENT)
                this.endAgent(agentId);
    }
    endSession() {
        this.#interrupted.settleAtExit(this.atMs);
        this.#endTurn(this.#turns.agentIds, 'unknown');
        this.#sink.endOpen(this.atMs);
    }
    /** A call that was asked about and never ran was declined. */
    endAgent(agentId, outcomeOfOpen = 'unknown') {
        const { atMs } = this;
        for (const call of this.#calls.openOf(agentId)) {
            this.#calls.forget(call);
            if (call.waitId !== undefined)
                this.#sink.end(call.waitId, 'ok', atMs);
            this.#sink.end(call.id, call.waitId === undefined ? outcomeOfOpen : 'declined', atMs);
        }
        for (const [kind, pause] of this.#pauses) {
            if (pause.agentId !== agentId)
                continue;
            this.#pauses.delete(kind);
            this.#sink.end(pause.id, 'ok', atMs);
        }
        this.#turns.end(agentId, atMs);
    }
    /** Reports whatever was held back. */
    finish() {
        this.#interrupted.settle();
        if (this.#straggler !== undefined)
            this.#sink.whole(this.#straggler, { outcome: 'unknown' });
        this.#straggler = undefined;
    }
    #endQuestionOf(agentId = MAIN_AGENT) {
        if (this.#pauses.get('question')?.agentId === agentId)
            this.endPause('question');
    }
    #endTurn(agentIds, outcomeOfOpen) {
        this.finish();
        for (const agentId of agentIds)
            this.endAgent(agentId, outcomeOfOpen);
        this.#finishedTurn = { id: this.#turnId };
    }
}
