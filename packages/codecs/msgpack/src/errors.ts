import { PetError, type Place } from '@tidepet/core';

export function invalidMsgpack(check: string, place?: Place): PetError {
  return new PetError({
    code: 'invalid-msgpack',
    message: 'Invalid MessagePack data.',
    check,
    place,
    remedy: 'Restore it from a copy: it is damaged, cut short or in another format.',
  });
}

export function unencodable(check: string): PetError {
  return new PetError({
    code: 'unencodable-value',
    message: 'This cannot be written as MessagePack.',
    check,
    remedy: 'Encode events and recordings as Tidepet gives them.',
  });
}

export function newerVersion(found: number, expected: number): PetError {
  return new PetError({
    code: 'newer-codec-version',
    message: `MessagePack events of version ${found} are newer than this release reads.`,
    place: { expected, found },
    remedy: 'Upgrade Tidepet.',
  });
}

export function tooLong(buckets: number, touches: number): PetError {
  return new PetError({
    code: 'input-limit',
    message: 'Pet recording exceeds its input limit.',
    check: 'A MessagePack file this long could not be loaded.',
    place: { buckets, touches },
    remedy: 'Export the history as several segments.',
  });
}
