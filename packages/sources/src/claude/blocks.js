import { fieldsOf, firstTextOf, idOf, itemsOf } from '../shared/values.js';
import { toolWork } from '../tools/toolWork.js';
/** These match only at the start, so that output which quotes them is still a failure. */
const USER_REFUSAL = /^(?:Error: )?(?:The user doesn['’]t want to|User rejected)/;
const RULE_REFUSAL = /^(?:Error: )?(?:Permission (?:to use|for this) [^]{0,2000}?denied|Claude requested permissions|This (?:Bash )?command (?:requires|contains multiple operations))/;
const INTERRUPTION = /^\[(?:Request|Tool execution) (?:was )?(?:interrupted|cancelled)/;
export function blocksOf(content) {
    if (typeof content === 'string')
        return [{ type: 'text', text: content }];
    return itemsOf(content).map(fieldsOf);
}
/** The model words a command's description anew each time, which would hide a repeat. */
export function claudeCall(id, name, input) {
    const isCommand = name === 'Bash' || name === 'PowerShell';
    const details = isCommand ? { ...fieldsOf(input), description: undefined } : input;
    return toolWork(idOf(id), name, details);
}
export function isToolUse({ type }) {
    return typeof type === 'string' && type.endsWith('tool_use');
}
export function isToolResult({ type }) {
    return typeof type === 'string' && type.endsWith('tool_result');
}
export function channelOfBlock({ type }) {
    return type === 'text' ? 'communication' : 'reasoning';
}
export function isInterruption(content) {
    return INTERRUPTION.test(firstTextOf(content));
}
export function isUserRefusal(result) {
    return result.is_error === true && USER_REFUSAL.test(firstTextOf(result.content));
}
export function outcomeOfResult(result) {
    if (result.is_error !== true)
        return 'ok';
    const text = firstTextOf(result.content);
    const isDeclined = [USER_REFUSAL, RULE_REFUSAL, INTERRUPTION].some((rule) => rule.test(text));
    return isDeclined ? 'declined' : 'failed';
}
