import { PetError } from '@tidepet/core';
export function invalidMsgpack(check, place) {
    return new PetError({
        code: 'invalid-msgpack',
        message: 'Invalid MessagePack data.',
        check,
        place,
        remedy: 'Restore it from a copy: it is damaged, cut short or in another format.',
    });
}
export function unencodable(check) {
    return new PetError({
        code: 'unencodable-value',
        message: 'This cannot be written as MessagePack.',
        check,
        remedy: 'Encode events and recordings as Tidepet gives them.',
    });
}
export function newerVersion(found, expected) {
    return new PetError({
        code: 'newer-codec-version',
        message: `MessagePack events of version ${found} are newer than this release reads.`,
        place: { expected, found },
        remedy: 'Upgrade Tidepet.',
    });
}
export function tooLong(buckets, touches) {
    return new PetError({
        code: 'input-limit',
        message: 'Pet recording exceeds its input limit.',
        check: 'A MessagePack file this long could not be loaded.',
        place: { buckets, touches },
        remedy: 'Export the history as several segments.',
    });
}
