import { epochMsOf, fieldsOf, idOf } from '../shared/values.js';
import { HookSession } from './hookSession.js';
function createReader(dialect, sink) {
    const session = new HookSession(sink);
    const readEvent = dialect.createEventReader(session, sink);
    return {
        read(record) {
            const event = fieldsOf(record);
            const givenMs = epochMsOf(event.timestamp);
            if (givenMs !== undefined)
                sink.sawTime(givenMs);
            session.atMs = givenMs ?? sink.nowMs?.();
            return readEvent(event);
        },
        finish: () => session.finish(),
    };
}
function splitRuns(record) {
    const event = fieldsOf(record);
    const runId = idOf(event.session_id ?? event['thread-id']);
    return runId === undefined ? [] : [{ runId, record }];
}
export function hookSource(dialect) {
    return {
        name: dialect.name,
        builtInTools: dialect.builtInTools ?? [],
        recognises: (record) => dialect.recognises(fieldsOf(record)),
        createReader: (sink) => createReader(dialect, sink),
        splitRuns,
    };
}
