import { requireOwner } from '../access/guard.js';
import { MAX_BODY_BYTES } from '../body/bodyReader.js';
import { malformedBody, serverError } from '../errors.js';
import { sourceNamed, splitRuns } from './ingest.js';
const SIGNALS = ['traces', 'logs', 'metrics'];
const CONTENT_TYPES = { json: 'application/json', protobuf: 'application/x-protobuf' };
export function isOtlpPath(path) {
    return SIGNALS.some((signal) => path === `/v1/${signal}`);
}
function encodingOf(context) {
    const type = context.req.header('Content-Type')?.split(';')[0]?.trim().toLowerCase();
    if (type === CONTENT_TYPES.json)
        return 'json';
    return type === CONTENT_TYPES.protobuf ? 'protobuf' : undefined;
}
function answer(context, bytes, status) {
    const headers = { 'Content-Type': CONTENT_TYPES[encodingOf(context) ?? 'json'] };
    return context.body(new Uint8Array(bytes), status, headers);
}
export function otlpFailure(context, otlp, { message, check, remedy }, status) {
    const text = [message, check, remedy].filter(Boolean).join(' ');
    return answer(context, otlp.encodeStatus(text, encodingOf(context) ?? 'json'), status);
}
export function addOtlpRoutes(app, ingest, otlp, bodies) {
    function decode(body, signal, encoding) {
        try {
            const request = otlp.decodeRequest(body, encoding);
            return otlp.dropInvalidItems?.(request, signal, encoding) ?? { request };
        }
        catch (error) {
            throw malformedBody(error);
        }
    }
    async function record(request, encoding) {
        const source = sourceNamed(ingest, `otlp-${encoding}`);
        const [rejected] = (await ingest.record(source, splitRuns(source, request))).rejected;
        if (rejected !== undefined)
            throw malformedBody(rejected.error);
    }
    for (const signal of SIGNALS) {
        app.post(`/v1/${signal}`, (context) => {
            requireOwner(context);
            const encoding = encodingOf(context);
            if (encoding === undefined) {
                const types = Object.values(CONTENT_TYPES).join(' or ');
                throw serverError('unsupported-body', `Content-Type must be ${types}.`);
            }
            const success = Buffer.from(encoding === 'json' ? '{}' : '');
            return bodies.with(context.env.incoming, MAX_BODY_BYTES, async (body) => {
                // Metrics show no work, but an agent whose metrics are refused prints errors.
                if (signal === 'metrics')
                    return answer(context, success, 200);
                const { request, partialSuccess } = decode(body, signal, encoding);
                await record(request, encoding);
                return answer(context, partialSuccess ?? success, 200);
            });
        });
    }
}
