import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
async function* eventsOf(response) {
    const fields = new Map();
    try {
        for await (const line of createInterface({ input: response })) {
            const [, name, value = ''] = /^(\w+): (.*)$/.exec(line) ?? [];
            if (name !== undefined)
                fields.set(name, value);
            const data = fields.get('data');
            if (line !== '' || data === undefined)
                continue;
            yield { event: fields.get('event') ?? '', id: fields.get('id'), data: JSON.parse(data) };
            fields.clear();
        }
    }
    finally {
        response.destroy();
    }
}
/** A process of `tidepet daemon` or `tidepet ui`, as its clients see it. */
export class Served {
    url;
    token;
    #child;
    constructor(child, url, token) {
        this.#child = child;
        this.url = url;
        this.token = token;
    }
    /** Resolves once the answer begins, and reads none of it. */
    open(path, { method = 'GET', headers, body } = {}) {
        const all = Object.entries({ Authorization: `Bearer ${this.token}`, ...headers });
        const given = Object.fromEntries(all.filter(([, value]) => value !== undefined));
        return new Promise((resolve, reject) => {
            const options = { method, path, headers: { Connection: 'keep-alive', ...given } };
            request(this.url, options, resolve).on('error', reject).end(body);
        });
    }
    async ask(path, call) {
        const response = await this.open(path, call);
        const { statusCode: status = 0, headers } = response;
        const text = String(await buffer(response));
        const isJson = headers['content-type']?.startsWith('application/json');
        return { status, headers, text, json: isJson ? JSON.parse(text) : undefined };
    }
    /** Text and bytes are sent as they are, and anything else as JSON. */
    post(path, value, headers) {
        const isRaw = typeof value === 'string' || ArrayBuffer.isView(value);
        const body = isRaw ? value : JSON.stringify(value);
        return this.ask(path, {
            method: 'POST',
            headers: { 'Content-Type': 'application/json', ...headers },
            body,
        });
    }
    async stream(path, headers = {}) {
        return eventsOf(await this.open(path, { headers }));
    }
    async pets() {
        return (await this.ask('/v1/pets')).json.pets;
    }
    signal(signal) {
        this.#child.kill(signal);
    }
    /** Gives its exit code. */
    async end(signal = 'SIGTERM') {
        if (this.#child.kill(signal))
            await once(this.#child, 'exit');
        return this.#child.exitCode;
    }
}
