import { fieldsOf } from '../shared/values.js';
import { toolWork } from '../tools/toolWork.js';
/** The model words these notes anew each time, which would hide a repeat. */
const NO_NOTES = { description: undefined, instruction: undefined };
export function geminiCall(id, name, args) {
    const hasNotes = name === 'run_shell_command' || name === 'replace';
    return toolWork(id, name, hasNotes ? { ...fieldsOf(args), ...NO_NOTES } : args);
}
