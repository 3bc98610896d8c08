import { getCookie, setCookie } from 'hono/cookie';
import { serverError } from '../errors.js';
import { hostChecker, isOwnOrigin } from './hosts.js';
import { answerPreflight, readOrigin, shareWith } from './origins.js';
import { matcherOf, viewerToken } from './tokens.js';
/** Some OTLP exporters do not percent-decode the headers that they are given. */
const BEARER = /^Bearer(?: +|%20)(\S+)$/i;
const COOKIE_SECONDS = 365 * 24 * 3600;
/** Cookies ignore ports, so each server needs a name of its own. */
function cookieName(context) {
    return `tidepet-${context.env.incoming.socket.localPort}`;
}
function tradeForCookie(context, viewer) {
    const options = { httpOnly: true, sameSite: 'Lax', maxAge: COOKIE_SECONDS };
    setCookie(context, cookieName(context), viewer, options);
    const { searchParams } = new URL(context.req.url);
    searchParams.delete('token');
    context.header('Cache-Control', 'no-store');
    return context.redirect(searchParams.size === 0 ? '/' : `/?${searchParams}`, 303);
}
/** Checks Host and Origin on every route, and the token on all but health. */
export function guard(options) {
    const viewer = viewerToken(options.token);
    const isOwnerToken = matcherOf(options.token);
    const isViewerToken = matcherOf(viewer);
    const isKnownHost = hostChecker(options.host, options.allowedHosts ?? []);
    const allowedOrigins = new Set(options.allowedOrigins?.map(readOrigin));
    return async (context, next) => {
        const { host = '', origin, authorization = '' } = context.env.incoming.headers;
        if (!isKnownHost(host))
            throw serverError('foreign-host');
        const isForeign = origin !== undefined && !isOwnOrigin(origin, host);
        if (isForeign) {
            if (!allowedOrigins.has(origin))
                throw serverError('foreign-origin');
            shareWith(context, origin);
            if (context.req.method === 'OPTIONS')
                return answerPreflight(context);
        }
        const { path } = context.req;
        if (path === '/health')
            return next();
        const linked = path === '/' && !isForeign ? context.req.query('token') : undefined;
        if (isViewerToken(linked) || isOwnerToken(linked))
            return tradeForCookie(context, viewer);
        const bearer = BEARER.exec(authorization)?.[1];
        const isOwner = isOwnerToken(bearer);
        // A browser adds the cookie by itself, so it does not show that another origin's page has a token.
        const cookie = isForeign ? undefined : getCookie(context, cookieName(context));
        if (!isOwner && !isViewerToken(bearer ?? cookie))
            throw serverError('token-needed');
        context.set('isOwner', isOwner && !isForeign);
        return next();
    };
}
export function requireOwner(context) {
    if (!context.get('isOwner'))
        throw serverError('viewer-only');
}
