/** The agent is blocked on a person. */
export function isWait(span) {
    return span.isWaiting && span.channel === 'human';
}
