/** Control characters, and the marks that reorder text. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
/** Text from a user as one line that cannot command a terminal. */
export function plainText(text) {
    return text.replace(UNPRINTABLE, '\ufffd');
}
