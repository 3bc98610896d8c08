import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { CANARY } from '../scenario.js';
import { PROMPT, promptOf } from './script.js';
const FATAL_STATUS = 400;
/** No two figures are alike, so a count that is lost, doubled or misplaced changes a total. */
function usageOf(wire, replyNumber) {
    return {
        inputTokens: 100 + replyNumber,
        outputTokens: 20 + replyNumber,
        cacheReadTokens: 1000 + 10 * replyNumber,
        cacheWriteTokens: wire.hasCacheWrites ? 50 + replyNumber : 0,
    };
}
function nextLine(script, { prompts, isTask, model }) {
    // A recipe from the docs has a prompt of its own, and gets the first turn.
    const prompt = JSON.stringify(prompts).match(PROMPT)?.at(-1) ?? promptOf(0);
    const lines = script.get(prompt) ?? [];
    if (!isTask || lines.length === 0)
        return { model };
    const line = lines[0]?.apiError === FATAL_STATUS ? lines[0] : lines.shift();
    return { ...line, prompt, model };
}
function sendError(response, code) {
    const type = code === FATAL_STATUS ? 'invalid_request_error' : 'api_error';
    response.writeHead(code, { 'content-type': 'application/json', 'retry-after': '1' });
    response.end(JSON.stringify({ type: 'error', error: { type, code, message: `${CANARY}_API` } }));
}
/** A model on loopback that answers from a script. */
export async function startStandIn(wire, script) {
    const served = [];
    async function answer(request, response) {
        const [path = ''] = (request.url ?? '').split('?');
        if (request.method !== 'POST' || !wire.path.test(path))
            return sendError(response, 404);
        const line = nextLine(script, wire.read((await json(request)), path));
        if (line.apiError !== undefined) {
            served.push(line);
            return sendError(response, line.apiError);
        }
        const usage = usageOf(wire, served.length);
        const id = String(served.push({ ...line, usage }));
        response.writeHead(200, { 'content-type': 'text/event-stream' });
        for (const event of wire.events({ ...line, id, usage, text: `${CANARY}_REPLY_${id}` })) {
            if (event.type)
                response.write(`event: ${event.type}\n`);
            response.write(`data: ${JSON.stringify(event)}\n\n`);
        }
        response.end();
    }
    const server = createServer((request, response) => {
        answer(request, response).catch((error) => response.destroy(error));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    return {
        url,
        served,
        unserved: () => [...script.values()].flat(),
        close: () => server.close().closeAllConnections(),
    };
}
