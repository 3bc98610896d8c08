const isRuleDenial = (line) => line.outcome === 'declined' && !line.isAsked;
const isFailure = (line) => line.outcome === 'failed';
const isSubagents = (line) => line.isSubagent === true;
function lacksCall(applies) {
    return (line) => (applies(line) ? undefined : line);
}
function lacksOutcome(applies) {
    return (line) => (applies(line) ? { ...line, outcome: 'unknown' } : line);
}
/** The table in docs/agents.md, as rules. Any other difference from the script is a fault. */
const GAPS = {
    codex: {
        stream: [lacksCall(isSubagents), lacksCall(isRuleDenial)],
        hooks: [lacksOutcome(isFailure), lacksOutcome(isRuleDenial)],
    },
    gemini: {
        stream: [lacksCall(isSubagents), lacksOutcome(isFailure)],
    },
};
export function expectedCounts(served, agent, route) {
    let calls = served.filter(({ call }) => call !== undefined);
    for (const gap of GAPS[agent]?.[route] ?? [])
        calls = calls.flatMap((line) => gap(line) ?? []);
    return {
        toolCalls: calls.length,
        failedToolCalls: calls.filter(isFailure).length,
        declinedToolCalls: calls.filter(({ outcome }) => outcome === 'declined').length,
    };
}
export function showsApiErrors(agent, route) {
    return !['codex hooks', 'gemini hooks', 'gemini session'].includes(`${agent} ${route}`);
}
