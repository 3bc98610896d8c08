import { isRecord } from '@tidepet/core';
import { reportMoment } from '../shared/moments.js';
import { SubagentRoll } from '../shared/subagentRoll.js';
import { epochMsOf, fieldsOf, idOf, itemsOf, setOf } from '../shared/values.js';
import { GEMINI_TOOLS } from '../tools/knownTools.js';
import { SessionThread } from './sessionThread.js';
const MESSAGE_TYPES = setOf('user gemini info warning error');
/** It comes from the file and goes into a path. */
const SAFE_SESSION_ID = /^[\w-]{1,128}$/;
const SESSION_FILE = /\.jsonl?(?:\.gz|\.zst)?$/;
function isHeader(line) {
    return typeof line.sessionId === 'string' && typeof line.projectHash === 'string';
}
function isMessage(line) {
    return MESSAGE_TYPES.has(line.type) && 'id' in line && 'timestamp' in line && 'content' in line;
}
/** Reads one session file, or several in turn. Older releases saved one document, with `messages`. */
class SessionReader {
    #sink;
    #subagents;
    #thread;
    #sessionId;
    /**
     * A chat starts afresh on a resume or a compression, and a compression writes the history that it
     * keeps again, under new ids. So a message is held until the next line shows which this is.
     */
    #restart;
    constructor(sink) {
        this.#sink = sink;
        this.#subagents = new SubagentRoll(sink);
        this.#thread = new SessionThread(sink, this.#subagents, '');
    }
    read(record) {
        const line = fieldsOf(record);
        if (isHeader(line))
            this.#readHeader(line);
        else if (isMessage(line))
            this.#readMessage(line);
        else if (isRecord(line.$set))
            this.#readUpdate(line.$set);
        else if (isRecord(line.$patch))
            this.#readPatch();
        // Work that is rewound was still done.
        else
            return '$rewindTo' in line;
        return true;
    }
    finish() {
        this.#endRestart();
        this.#subagents.finish();
    }
    #endRestart() {
        if (this.#restart?.message !== undefined)
            this.#thread.read(this.#restart.message);
        this.#restart = undefined;
    }
    #readHeader(header) {
        this.#endRestart();
        if (header.sessionId !== this.#sessionId) {
            const agentId = header.kind === 'subagent' ? String(header.sessionId) : '';
            this.#thread = new SessionThread(this.#sink, this.#subagents, agentId);
            this.#subagents.read(agentId);
            this.#sessionId = header.sessionId;
        }
        const atMs = epochMsOf(header.startTime);
        if (atMs !== undefined)
            this.#sink.sawTime(atMs);
        this.#sink.note?.('no-api-errors');
        for (const message of itemsOf(header.messages))
            this.#thread.read(fieldsOf(message));
    }
    #readMessage(message) {
        // A copy has no model, so this one is new.
        if ('model' in message)
            this.#endRestart();
        if (this.#restart === undefined)
            this.#thread.read(message);
        else
            this.#restart.message = message;
    }
    #readUpdate(update) {
        this.#endRestart();
        if ('sessionId' in update)
            this.#restart = {};
    }
    #readPatch() {
        const copy = this.#restart?.message;
        if (copy !== undefined)
            reportMoment(this.#sink, 'memory', epochMsOf(copy.timestamp));
        this.#restart = undefined;
    }
}
/** They lie beside the session's file, in a folder that is named for its id. */
async function subagentFiles(session) {
    const folder = idOf(fieldsOf(session.firstRecords[0]).sessionId);
    if (folder === undefined || !SAFE_SESSION_ID.test(folder))
        return [];
    const names = (await session.list(folder)).filter((name) => SESSION_FILE.test(name));
    return names.map((name) => `${folder}/${name}`);
}
function recognises(record) {
    const line = fieldsOf(record);
    return isHeader(line) || (line.type === 'gemini' && isMessage(line));
}
export const geminiSession = {
    name: 'gemini-session',
    builtInTools: GEMINI_TOOLS,
    recognises,
    createReader: (sink) => new SessionReader(sink),
    subagentFiles,
};
