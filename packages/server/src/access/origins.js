import { PetError } from '@tidepet/core';
const PREFLIGHT_SECONDS = 600;
/** An origin as a browser sends it. A wildcard is refused, and so is `null`, which any page can send. */
export function readOrigin(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url && /^https?:\/\/[^*]+$/.test(url.origin) && url.href === `${url.origin}/`) {
        return url.origin;
    }
    throw new PetError({
        code: 'bad-usage',
        message: 'An allowed origin must be one scheme, host and port, with no path or wildcard.',
        remedy: 'Give it as in http://localhost:5173.',
    });
}
/** Lets that origin's page read the answer, errors too. Cookies are never allowed. */
export function shareWith(context, origin) {
    context.header('Access-Control-Allow-Origin', origin);
    context.header('Vary', 'Origin');
}
export function answerPreflight(context) {
    return context.body(null, 204, {
        'Access-Control-Allow-Methods': 'GET, POST',
        'Access-Control-Allow-Headers': 'Authorization, Content-Type, Last-Event-ID',
        'Access-Control-Max-Age': String(PREFLIGHT_SECONDS),
    });
}
