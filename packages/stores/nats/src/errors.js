import { PetError } from '@tidepet/core';
const CATALOGUE = {
    'nats-bad-address': [
        'That is not a usable NATS address.',
        'Write a store as nats://HOST:PORT, and a log as nats://HOST:PORT/PET.',
    ],
    'nats-bad-setting': ['A NATS setting cannot be used.', 'Correct it, or leave it unset.'],
    'nats-unavailable': [
        'NATS is not available.',
        'Check the address, and that the server runs with JetStream. Then try again.',
    ],
    'nats-denied': [
        'The NATS server denied access.',
        'Check NATS_CREDS, NATS_NKEY, NATS_TOKEN or NATS_USER and NATS_PASSWORD, and their permissions.',
    ],
    'nats-tls-failed': [
        'No secure connection to NATS could be made.',
        "Check the server's name and certificate, and NATS_CA, NATS_CERT and NATS_KEY.",
    ],
    'nats-no-jetstream': [
        'The NATS server offers no JetStream.',
        'Start it with -js, and enable JetStream for this account.',
    ],
    'nats-refused': [
        'JetStream refused a request.',
        'Check the limits of the stream and the account, and the TIDEPET_NATS_ settings.',
    ],
    'nats-log-damaged': [
        'The messages of this log are not as Tidepet wrote them.',
        'Push the local log under a new name, and let nothing else publish to the stream.',
    ],
};
/** It takes no cause, since an error of the client may hold its options, and so a password. */
export function natsError(code, check, place) {
    const [message, remedy] = CATALOGUE[code];
    return new PetError({ code, message, remedy, check, place });
}
export function isOutage(error) {
    return error instanceof PetError && error.code === 'nats-unavailable';
}
