import { Tokens } from './tokens.js';
const LONG_MEMBERS = new Map([
    ['tape', 'list'],
    ['interactions', 'list'],
    ['start', 'map'],
    ['checkpoint', 'map'],
]);
/**
 * A recording is a map with the key `petReplayVersion`. An encoder that sorts keys may put that
 * past the head, which then ends in or just after one of a recording's long members.
 */
export function isMsgpackRecording(head) {
    const tokens = new Tokens(head);
    if (!tokens.next() || tokens.kind !== 'map')
        return false;
    let isInLongMember = false;
    for (let entries = tokens.children / 2; entries > 0; entries--) {
        if (!tokens.next())
            return isInLongMember;
        const key = new TextDecoder().decode(head.subarray(tokens.start, tokens.end));
        if (key === 'petReplayVersion')
            return true;
        if (!tokens.skipChildren() || !tokens.next())
            return isInLongMember;
        if (tokens.children > 0)
            isInLongMember = LONG_MEMBERS.get(key) === tokens.kind;
        if (!tokens.skipChildren())
            return isInLongMember;
    }
    return false;
}
