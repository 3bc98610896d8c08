import { PetError } from '@tidepet/core';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { errorOf, unreachable } from './errors.js';
/** Answers that say "not now" rather than "no". */
const PASSING_STATUSES = [429, 502, 503, 504];
export const RETRY_MS = 1000;
export function petPath(name) {
    return `v1/pets/${encodeURIComponent(name)}`;
}
function asClientError(error) {
    return error instanceof PetError ? error : unreachable(error);
}
/** Requests to one daemon. Each fails with a PetError. */
export class Connection {
    #base;
    #headers;
    constructor({ url, token }) {
        this.#base = new URL(url);
        if (!this.#base.pathname.endsWith('/'))
            this.#base.pathname += '/';
        const bearer = token ?? this.#base.searchParams.get('token');
        this.#headers = bearer ? { authorization: `Bearer ${bearer}` } : {};
    }
    async get(path, signal) {
        const response = await this.#fetch(path, { signal });
        return response.json().catch((error) => Promise.reject(unreachable(error)));
    }
    async post(path, value) {
        const headers = { ...this.#headers, 'content-type': 'application/json' };
        await this.#fetch(path, { method: 'POST', headers, body: JSON.stringify(value) });
    }
    /**
     * The data of a route's server-sent events, until `signal` aborts. It fails if the stream ends
     * first. `EventSource` is not used because it cannot send a token in a header.
     */
    async *stream(path, signal) {
        const left = new AbortController();
        try {
            const { body } = await this.#fetch(path, { signal: AbortSignal.any([signal, left.signal]) });
            const messages = (body ?? new ReadableStream())
                .pipeThrough(new TextDecoderStream())
                .pipeThrough(new EventSourceParserStream())
                .getReader();
            for (;;) {
                const { done, value } = await messages.read();
                if (done)
                    throw unreachable();
                if (value.event === 'problem')
                    throw errorOf(JSON.parse(value.data));
                yield JSON.parse(value.data);
            }
        }
        catch (error) {
            if (!signal.aborted)
                throw asClientError(error);
        }
        finally {
            left.abort();
        }
    }
    async #fetch(path, init) {
        try {
            const url = new URL(path, this.#base);
            const response = await fetch(url, { cache: 'no-store', headers: this.#headers, ...init });
            if (response.ok)
                return response;
            const refusal = await response.json();
            throw PASSING_STATUSES.includes(response.status) ? unreachable() : errorOf(refusal);
        }
        catch (error) {
            throw asClientError(error);
        }
    }
}
