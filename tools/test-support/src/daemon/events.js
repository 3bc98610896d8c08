/** Stands for prompts, code, paths and ids. It must never be found in a log or an answer. */
export const PRIVATE_TEXT = 'hunter2-private';
export function hookEvent(session, name, fields = {}) {
    return {
        hook_event_name: name,
        session_id: `${PRIVATE_TEXT}-${session}`,
        transcript_path: `/home/${PRIVATE_TEXT}/transcript.jsonl`,
        cwd: `/home/${PRIVATE_TEXT}`,
        ...fields,
    };
}
/** One of the events of a call to `Bash`. */
export function toolHook(session, name, call, fields = {}) {
    const input = { command: `echo ${PRIVATE_TEXT} ${call}` };
    return hookEvent(session, name, {
        tool_name: 'Bash',
        tool_input: input,
        tool_use_id: call,
        ...fields,
    });
}
export function eventV1(traceId, id, fields = {}) {
    return {
        schemaVersion: 1,
        id,
        traceId,
        name: `${PRIVATE_TEXT} ${id}`,
        startTime: 0,
        endTime: 100,
        agentId: 'main',
        category: 'code',
        status: 'success',
        attributes: {},
        ...fields,
    };
}
