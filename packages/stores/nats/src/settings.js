import { formatServer, parseAddress } from './address.js';
import { natsError } from './errors.js';
const DEFAULT_RETENTION_MS = 30 * 86400000;
const DEFAULT_TIMEOUT_MS = 20000;
const MAX_REPLICAS = 5;
/** JetStream counts nanoseconds in 63 bits. */
const MAX_RETENTION_MS = 100 * 365 * 86400000;
function insist(isMet, check) {
    if (!isMet)
        throw natsError('nats-bad-setting', check);
}
export function settingsOf(options) {
    const { servers, name, credentials: fromAddress } = parseAddress(options.address);
    if (name !== '')
        throw natsError('nats-bad-address', 'It names a pet, and a store is needed.');
    const { stream = 'tidepet', replicas = 1, maxBytes = Infinity, credentials = {} } = options;
    const { retentionMs = DEFAULT_RETENTION_MS, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
    insist(/^[\w-]{1,64}$/.test(stream), "A stream's name is 1 to 64 letters, digits, _ and -.");
    const isReplicaCount = Number.isInteger(replicas) && replicas >= 1 && replicas <= MAX_REPLICAS;
    insist(isReplicaCount, `A stream has 1 to ${MAX_REPLICAS} replicas.`);
    insist(retentionMs >= 1000, 'Retention must be at least a second.');
    insist(maxBytes >= 1 && timeoutMs > 0, 'The size limit and the timeout must be positive.');
    const { caFile, certFile, keyFile } = credentials;
    return {
        servers,
        shownAddress: `nats://${servers.map(formatServer).join(',')}`,
        credentials: fromAddress ? { ...fromAddress, caFile, certFile, keyFile } : credentials,
        stream,
        replicas,
        retentionMs: retentionMs > MAX_RETENTION_MS ? Infinity : retentionMs,
        maxBytes,
        timeoutMs,
    };
}
