import { PetError } from '@tidepet/core';
import { checkFormatVersion } from '@tidepet/log';
import { endOf, latestCheckpointOf } from '../format/envelope.js';
import { lastMessageOf } from '../read/search.js';
import { NatsWriter } from './natsWriter.js';
/** Nothing is locked: of two writers, the one that appends second is refused. */
export async function openWriter(subject) {
    const last = await lastMessageOf(subject);
    checkFormatVersion(last.header, { log: subject.name });
    return new NatsWriter(subject, last.header, {
        nextPosition: endOf(last),
        lastTick: last.lastTick,
        sequence: last.sequence,
        checkpointSequence: latestCheckpointOf(last),
    });
}
/** A log that never got a frame is taken over, which fences its writer. */
export async function createWriter(subject, header) {
    const taken = new PetError({
        code: 'log-exists',
        message: 'That log already exists.',
        place: { log: subject.name },
        remedy: 'Choose another name: a log on a server is never replaced.',
    });
    const last = await subject.last();
    if (last !== undefined && endOf(last) > 0)
        throw taken;
    const sequence = last?.sequence ?? 0;
    const end = { nextPosition: 0, lastTick: 0, sequence, checkpointSequence: 0 };
    const writer = new NatsWriter(subject, header, end);
    await writer.claim().catch((error) => {
        throw error instanceof PetError && error.code === 'position-conflict' ? taken : error;
    });
    return writer;
}
