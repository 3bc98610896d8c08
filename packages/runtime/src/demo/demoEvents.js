import { compileSpans } from '@tidepet/core';
const THINK = { channel: 'reasoning', seconds: 2.4 };
/** A made-up bug fix that visits every channel. */
const STORY = [
    { channel: 'reasoning', seconds: 3.6 },
    { channel: 'filesystem', seconds: 3.6, tool: 'Read' },
    { channel: 'code', seconds: 3.6, tool: 'Bash', fails: true },
    { channel: 'reasoning', seconds: 3.2 },
    { channel: 'agent', seconds: 6.4, tool: 'Agent', helpers: 4 },
    { channel: 'network', seconds: 3.6, tool: 'WebFetch' },
    { channel: 'orchestration', seconds: 3.6, tool: 'TodoWrite' },
    { channel: 'memory', seconds: 3.6 },
    { channel: 'human', seconds: 28, tool: 'AskUserQuestion', waits: true },
    THINK,
    { channel: 'filesystem', seconds: 3.2, tool: 'Edit' },
    { channel: 'tool', seconds: 3.6, tool: 'mcp' },
    { channel: 'browser', seconds: 3.6, tool: 'mcp' },
    { channel: 'code', seconds: 4, tool: 'Bash' },
    { channel: 'other', seconds: 2.8 },
    { channel: 'communication', seconds: 3.6 },
];
const CLOSING_SILENCE_MS = 4000;
const HELPER_STAGGER_MS = 400;
function hexId(count) {
    return count.toString(16).padStart(8, '0');
}
function spanOf(step, count, startMs, endMs) {
    return {
        id: hexId(count),
        nameHash: hexId(count),
        agentId: '',
        channel: step.channel,
        startMs,
        isToolCall: step.tool !== undefined,
        label: step.tool ?? '',
        isWaiting: step.waits ?? false,
        isContinuation: step.tool === undefined,
        isContainer: false,
        endMs,
        outcome: step.fails ? 'failed' : 'ok',
    };
}
/** The built-in synthetic run, as the events of a log. */
export function demoEvents() {
    const spans = [];
    let startMs = 0;
    for (const step of STORY) {
        const endMs = startMs + Math.round(step.seconds * 1000);
        spans.push(spanOf(step, spans.length, startMs, endMs));
        for (let helper = 0; helper < (step.helpers ?? 0); helper++) {
            const work = spanOf(THINK, spans.length, startMs + helper * HELPER_STAGGER_MS, endMs);
            spans.push({ ...work, agentId: hexId(helper + 1) });
        }
        startMs = endMs;
    }
    const pet = {
        expressionVersion: 2,
        wild: false,
        format: 'demo',
        timing: 'recorded',
        labels: {},
    };
    return [{ type: 'birth', pet }, ...compileSpans(spans, startMs + CLOSING_SILENCE_MS)];
}
