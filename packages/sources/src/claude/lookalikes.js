import { fieldsOf } from '../shared/values.js';
/** Qwen Code writes Claude Code's envelopes, in its stream and its files, around other content. */
export function isFromQwen(record) {
    const line = fieldsOf(record);
    return ('qwen_code_version' in line || 'systemPayload' in line || 'parts' in fieldsOf(line.message));
}
