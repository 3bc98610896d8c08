import { JetStreamApiError } from '@nats-io/jetstream';
import { errors } from '@nats-io/transport-node';
import { isRecord, PetError } from '@tidepet/core';
import { natsError } from '../errors.js';

/** JetStream's own error codes. */
export const API_CODES = {
  noPeers: 10005,
  temporarilyUnavailable: 10008,
  notLeader: 10009,
  consumerNotFound: 10014,
  insufficientResources: 10023,
  notEnabledForAccount: 10039,
  streamNameInUse: 10058,
  streamNotFound: 10059,
  wrongLastSequence: 10071,
  notEnabled: 10076,
  streamOffline: 10118,
  consumerOffline: 10119,
  duplicateInFlight: 10158,
  lastSequenceInFlight: 10164,
} as const;

/** A cluster gives these while it starts, elects a leader, or has yet to store an earlier message. */
const PASSING_CODES: readonly number[] = [
  API_CODES.noPeers,
  API_CODES.temporarilyUnavailable,
  API_CODES.notLeader,
  API_CODES.consumerNotFound,
  API_CODES.insufficientResources,
  API_CODES.streamOffline,
  API_CODES.consumerOffline,
  API_CODES.duplicateInFlight,
  API_CODES.lastSequenceInFlight,
];
const DENIALS = [
  errors.AuthorizationError,
  errors.UserAuthenticationExpiredError,
  errors.PermissionViolationError,
];
const TLS_FAULT = /CERT|TLS|SSL|SIGNATURE/;

export function hasApiCode(error: unknown, code: number): boolean {
  return error instanceof JetStreamApiError && error.code === code;
}

/** The answer to a request about a stream, or undefined if there is no such stream. */
export async function ifStreamExists<Answer>(
  request: Promise<Answer>,
): Promise<Answer | undefined> {
  try {
    return await request;
  } catch (error) {
    if (hasApiCode(error, API_CODES.streamNotFound)) return undefined;
    throw error;
  }
}

function withCauses(error: unknown): Record<string, unknown>[] {
  return isRecord(error) ? [error, ...withCauses(error.cause)] : [];
}

export function hasNoResponders(error: unknown): boolean {
  return withCauses(error).some((cause) => cause instanceof errors.NoRespondersError);
}

function explainAnswer({ code, message }: JetStreamApiError): PetError {
  const check = `The server said ${JSON.stringify(message)} (${code}).`;
  if (PASSING_CODES.includes(code)) return natsError('nats-unavailable', check);
  const isDisabled = code === API_CODES.notEnabled || code === API_CODES.notEnabledForAccount;
  return natsError(isDisabled ? 'nats-no-jetstream' : 'nats-refused', check);
}

/** Turns a failure of the client into ours. `hasJetStream` is what the server said of itself. */
export function explain(error: unknown, hasJetStream: boolean): PetError {
  if (error instanceof PetError) return error;
  if (error instanceof JetStreamApiError) return explainAnswer(error);
  const chain = withCauses(error);
  if (!hasJetStream && hasNoResponders(error)) {
    return natsError('nats-no-jetstream', 'Nothing answers requests to JetStream.');
  }
  if (chain.some((cause) => DENIALS.some((denial) => cause instanceof denial))) {
    return natsError('nats-denied', 'The credentials are missing, wrong, or lack a permission.');
  }
  const tlsCode = chain.map(({ code }) => String(code)).find((code) => TLS_FAULT.test(code));
  if (tlsCode) return natsError('nats-tls-failed', `The handshake failed with ${tlsCode}.`);
  return natsError('nats-unavailable', 'The server did not answer, or the stream has no leader.');
}
