/** Every private text in a run holds this word, so that one search finds any leak. */
export const CANARY = 'CANARY';
export const FILE = `${CANARY}_PATH.txt`;
export const OLD_TEXT = `${CANARY}_OLD`;
export const NEW_TEXT = `${CANARY}_NEW`;
export function isFatal({ turns }) {
    return turns.flat().some((step) => 'apiError' in step && step.apiError === 400);
}
