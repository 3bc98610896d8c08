import { PetError, type Place } from '@tidepet/core';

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
  'nats-log-lost': [
    'The server no longer holds this log.',
    'Shipping starts it again by itself. Give the server a store that outlives it.',
  ],
  'nats-log-damaged': [
    'The messages of this log are not as Tidepet wrote them.',
    'Push the local log under a new name, and let nothing else publish to the stream.',
  ],
} as const satisfies Record<string, readonly [message: string, remedy: string]>;

type NatsErrorCode = keyof typeof CATALOGUE;

/** It takes no cause, since an error of the client may hold its options, and so a password. */
export function natsError(code: NatsErrorCode, check: string, place?: Place): PetError {
  const [message, remedy] = CATALOGUE[code];
  return new PetError({ code, message, remedy, check, place });
}

export function isOutage(error: unknown): error is PetError {
  return error instanceof PetError && error.code === 'nats-unavailable';
}
