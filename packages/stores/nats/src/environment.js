import { natsError } from './errors.js';
const PLAIN = new Map([['', 1]]);
const TIME_UNITS_MS = new Map([
    ['s', 1000],
    ['m', 60000],
    ['h', 3600000],
    ['d', 86400000],
    ['w', 7 * 86400000],
]);
const SIZE_UNITS = new Map([
    ...PLAIN,
    ...['k', 'm', 'g', 't'].flatMap((prefix, index) => [
        [`${prefix}b`, 1000 ** (index + 1)],
        [`${prefix}ib`, 1024 ** (index + 1)],
    ]),
]);
function quantity(env, variable, units, example) {
    const text = env[variable]?.trim().toLowerCase();
    if (!text)
        return undefined;
    const [, digits, unit = ''] = /^(\d+(?:\.\d+)?) ?([a-z]*)$/.exec(text) ?? [];
    const value = Number(digits) * (units.get(unit) ?? NaN);
    if (value > 0)
        return value;
    throw natsError('nats-bad-setting', `It must be a value such as ${example}.`, { variable });
}
function retentionMs(env) {
    if (env.TIDEPET_NATS_RETENTION?.trim().toLowerCase() === 'forever')
        return Infinity;
    return quantity(env, 'TIDEPET_NATS_RETENTION', TIME_UNITS_MS, '36h, 7d or forever');
}
/** The variables are those of the `nats` command. CI sets a missing secret to the empty string. */
function credentials(env) {
    return {
        credsFile: env.NATS_CREDS || undefined,
        nkeyFile: env.NATS_NKEY || undefined,
        user: env.NATS_USER || undefined,
        password: env.NATS_PASSWORD || undefined,
        token: env.NATS_TOKEN || undefined,
        caFile: env.NATS_CA || undefined,
        certFile: env.NATS_CERT || undefined,
        keyFile: env.NATS_KEY || undefined,
    };
}
export function optionsFromEnvironment(env) {
    return {
        credentials: credentials(env),
        stream: env.TIDEPET_NATS_STREAM || undefined,
        replicas: quantity(env, 'TIDEPET_NATS_REPLICAS', PLAIN, '1, 3 or 5'),
        retentionMs: retentionMs(env),
        maxBytes: quantity(env, 'TIDEPET_NATS_MAX_BYTES', SIZE_UNITS, '500MB or 20GiB'),
        timeoutMs: quantity(env, 'TIDEPET_NATS_TIMEOUT', TIME_UNITS_MS, '20s or 2m'),
    };
}
