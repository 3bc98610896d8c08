import { PetError } from '@tidepet/core';
export function invalidProtobuf(check, place) {
    return new PetError({
        code: 'invalid-protobuf',
        message: 'Invalid protobuf data.',
        check,
        place,
        remedy: 'It is damaged, cut short or of another schema. Restore it from a copy.',
    });
}
export function newerSchema(found, expected) {
    return new PetError({
        code: 'newer-codec-version',
        message: `Protobuf schema version ${found} is newer than this release reads.`,
        place: { found, expected },
        remedy: 'Upgrade Tidepet.',
    });
}
export function unknownEventType(index) {
    return new PetError({
        code: 'unencodable-value',
        message: 'This cannot be written as protobuf.',
        check: 'The schema has no event of this type.',
        place: { index },
        remedy: 'Leave the event out, or upgrade Tidepet.',
    });
}
export function recordingTooLong(check) {
    const message = 'Pet recording exceeds its input limit.';
    const remedy = 'Export the history as several segments.';
    return new PetError({ code: 'input-limit', message, check, remedy });
}
export function batchTooLong(check) {
    const message = 'This batch of events is too long.';
    const remedy = 'Encode fewer events at a time.';
    return new PetError({ code: 'batch-too-large', message, check, remedy });
}
