import { isChannel, OUTCOMES, PetError } from '@tidepet/core';
import { fingerprint } from './fingerprint.js';
const SAFE_LABEL = /^[A-Za-z][\w.-]{0,47}$/;
function invalidWork(source, check) {
    return new PetError({
        code: 'invalid-work',
        message: `The source ${source.name} reported work that cannot be recorded.`,
        check,
        remedy: 'Fix that source; see the plugins page of the manual.',
    });
}
export function checkOutcome(source, outcome) {
    if (OUTCOMES.includes(outcome))
        return;
    throw invalidWork(source, `An outcome must be one of: ${OUTCOMES.join(', ')}.`);
}
function labelOf(source, { toolName, isMcp }) {
    if (toolName === undefined)
        return '';
    if (source.builtInTools?.includes(toolName) && SAFE_LABEL.test(toolName))
        return toolName;
    return isMcp === true ? 'mcp' : 'tool';
}
/** The allow-list: a span is built from these fields alone. */
export function scrub(source, hashes, work, { id, startMs }) {
    if (!isChannel(work.channel))
        throw invalidWork(source, 'Its channel is none of the thirteen.');
    const { channel, toolName, details, loopName } = work;
    const isNamed = toolName !== undefined || details !== undefined || loopName !== undefined;
    const name = loopName ?? `${channel} ${fingerprint(toolName)} ${fingerprint(details)}`;
    return {
        id,
        nameHash: hashes.name(String(name)),
        agentId: hashes.agentId(String(work.agentId ?? '')),
        channel,
        startMs,
        isToolCall: toolName !== undefined,
        label: labelOf(source, work),
        isWaiting: work.isWaiting === true,
        isContinuation: (work.isContinuation ?? !isNamed) === true,
        isContainer: work.isContainer === true,
    };
}
